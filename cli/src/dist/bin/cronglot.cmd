@echo off
rem Starts cronglot from an unpacked archive. Java comes from JAVA_HOME or PATH; JAVA_OPTS adds options for it.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:+UseSerialGC -XX:-UsePerfData %JAVA_OPTS% -jar "%~dp0..\lib\cronglot.jar" %*
exit /b %ERRORLEVEL%
