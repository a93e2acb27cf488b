<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>acies</groupId>
    <artifactId>acies</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>acies-example</artifactId>
  <description>A program that uses Acies as a library.</description>

  <dependencies>
    <dependency>
      <groupId>acies</groupId>
      <artifactId>acies-lab</artifactId>
    </dependency>
    <dependency>
      <groupId>acies</groupId>
      <artifactId>acies-rules</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
