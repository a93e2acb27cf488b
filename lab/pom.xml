<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>acies</groupId>
    <artifactId>acies</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>acies-lab</artifactId>
  <description>Batches of battles and their statistics.</description>

  <dependencies>
    <dependency>
      <groupId>acies</groupId>
      <artifactId>acies-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>acies</groupId>
      <artifactId>acies-table</artifactId>
    </dependency>
    <dependency>
      <groupId>acies</groupId>
      <artifactId>acies-bots</artifactId>
    </dependency>
    <dependency>
      <groupId>acies</groupId>
      <artifactId>acies-record</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-statistics-distribution</artifactId>
    </dependency>
    <dependency>
      <groupId>acies</groupId>
      <artifactId>acies-rules</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
