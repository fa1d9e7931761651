<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <formats><format>tar.gz</format></formats>
  <files>
    <file><source>bin/stackc</source><outputDirectory>bin</outputDirectory><fileMode>0755</fileMode></file>
    <file><source>bin/stackc.cmd</source><outputDirectory>bin</outputDirectory><fileMode>0644</fileMode><lineEnding>crlf</lineEnding></file>
    <file><source>target/stackc.jar</source><fileMode>0644</fileMode></file>
    <file><source>target/stackc.bash</source><outputDirectory>completion</outputDirectory><fileMode>0644</fileMode></file>
    <file><source>LICENSE</source><fileMode>0644</fileMode></file>
    <file><source>NOTICE</source><fileMode>0644</fileMode></file>
    <file><source>README.md</source><fileMode>0644</fileMode></file>
  </files>
  <fileSets>
    <fileSet><directory>docs</directory><fileMode>0644</fileMode><directoryMode>0755</directoryMode></fileSet>
  </fileSets>
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </dependencySet>
  </dependencySets>
</assembly>
