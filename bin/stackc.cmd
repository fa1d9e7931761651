@echo off
rem Runs stackc from an unpacked archive, or from a clone after "mvn package".
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if not defined JAVA_HOME where /q java || (echo stackc: Java is missing. Install Java 17 or later, or set JAVA_HOME. 1>&2& exit /b 2)
set "JAR=%~dp0..\stackc.jar"
if not exist "%JAR%" set "JAR=%~dp0..\target\stackc.jar"
if not exist "%JAR%" (echo stackc: the jar is missing. Run "mvn package" first. 1>&2& exit /b 2)
"%JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xshare:auto %STACKC_JAVA_OPTS% -cp "%JAR%" dev.stackc.cli.Main %*
exit /b %ERRORLEVEL%
