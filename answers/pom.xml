<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.cronglot</groupId>
    <artifactId>cronglot-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>cronglot-answers</artifactId>
  <description>The questions that the command line and the playground ask, and their answers as JSON.</description>

  <dependencies>
    <dependency>
      <groupId>dev.cronglot</groupId>
      <artifactId>cronglot-core</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
  </dependencies>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>
</project>
