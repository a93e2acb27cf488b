<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>acies</groupId>
    <artifactId>acies</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>acies-app</artifactId>
  <description>The command line and the server.</description>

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
      <artifactId>acies-rules</artifactId>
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
      <groupId>acies</groupId>
      <artifactId>acies-lab</artifactId>
    </dependency>
    <dependency>
      <groupId>acies</groupId>
      <artifactId>acies-web</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
    </dependency>
    <dependency>
      <groupId>io.javalin</groupId>
      <artifactId>javalin</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.zxing</groupId>
      <artifactId>core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <properties>
    <main.class>acies.app.Main</main.class>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <environmentVariables>
            <PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD>1</PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD>
          </environmentVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <outputFile>${project.build.directory}/acies.jar</outputFile>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Maven fetches test libraries even when tests are skipped, and this one is too large to make a player wait for. -->
    <profile>
      <id>browser-tests</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>com.microsoft.playwright</groupId>
          <artifactId>playwright</artifactId>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
