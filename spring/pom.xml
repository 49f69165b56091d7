<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.cronglot</groupId>
    <artifactId>cronglot-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>cronglot-spring</artifactId>
  <description>A Spring Trigger for any cron dialect.</description>

  <dependencies>
    <dependency>
      <groupId>dev.cronglot</groupId>
      <artifactId>cronglot-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.springframework</groupId>
      <artifactId>spring-context</artifactId>
    </dependency>
  </dependencies>
</project>
