module example {
    requires dev.cronglot;
}
