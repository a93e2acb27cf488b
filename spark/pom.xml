<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>acies</groupId>
    <artifactId>acies</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>acies-spark</artifactId>
  <description>Runs a study on Apache Spark.</description>

  <properties>
    <main.class>acies.spark.SparkSweep</main.class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>acies</groupId>
      <artifactId>acies-lab</artifactId>
    </dependency>
    <dependency>
      <groupId>acies</groupId>
      <artifactId>acies-rules</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-core_2.13</artifactId>
      <version>4.3.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- What spark-submit would open. -->
          <argLine>-XX:+UseSerialGC -Dfile.encoding=UTF-8 --add-opens=java.base/sun.nio.ch=ALL-UNNAMED --add-opens=java.base/java.nio=ALL-UNNAMED</argLine>
          <environmentVariables>
            <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
          </environmentVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <outputFile>${project.build.directory}/acies-spark.jar</outputFile>
          <artifactSet>
            <excludes>
              <exclude>org.xerial:sqlite-jdbc</exclude>
            </excludes>
          </artifactSet>
          <!-- A cluster has its own versions of these, which come first on the class path. -->
          <relocations>
            <relocation>
              <pattern>com.fasterxml</pattern>
              <shadedPattern>acies.shaded.fasterxml</shadedPattern>
            </relocation>
            <relocation>
              <pattern>tools.jackson</pattern>
              <shadedPattern>acies.shaded.jackson</shadedPattern>
            </relocation>
            <relocation>
              <pattern>org.snakeyaml</pattern>
              <shadedPattern>acies.shaded.snakeyaml</shadedPattern>
            </relocation>
            <relocation>
              <pattern>org.apache.commons</pattern>
              <shadedPattern>acies.shaded.commons</shadedPattern>
            </relocation>
            <relocation>
              <pattern>org.locationtech</pattern>
              <shadedPattern>acies.shaded.locationtech</shadedPattern>
            </relocation>
          </relocations>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
