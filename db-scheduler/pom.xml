<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.cronglot</groupId>
    <artifactId>cronglot-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>cronglot-db-scheduler</artifactId>
  <description>A db-scheduler Schedule for any cron dialect.</description>

  <dependencies>
    <dependency>
      <groupId>dev.cronglot</groupId>
      <artifactId>cronglot-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.kagkarlsson</groupId>
      <artifactId>db-scheduler</artifactId>
      <version>16.12.0</version>
    </dependency>
    <dependency>
      <groupId>dev.cronglot</groupId>
      <artifactId>cronglot-testing</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
