package dev.cronglot.runner;

import java.util.List;

/** Runs every firing here. */
final class Standalone implements Dispatcher {
    private final Timetable timetable;

    Standalone(Launcher launcher) {
        this.timetable = new Timetable(launcher::start);
    }

    @Override
    public void follow(List<Task> tasks) {
        timetable.follow(tasks);
    }

    @Override
    public void pause() {
        timetable.close();
    }

    @Override
    public void close() {}
}
