@echo off
rem Starts Acies: with the Java runtime beside it if there is one, and otherwise with the machine's.
setlocal
for %%j in (java.exe) do set "ACIES_JAVA=%%~$PATH:j"
if defined JAVA_HOME if exist "%JAVA_HOME%\bin\java.exe" set "ACIES_JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%~dp0..\runtime\bin\java.exe" set "ACIES_JAVA=%~dp0..\runtime\bin\java.exe"
if not defined ACIES_JAVA goto missing

rem The server needs short pauses, and every other command only to be done soon.
set "ACIES_GC=-XX:+UseG1GC -XX:MaxNewSize=48m -XX:GCTimeRatio=4"
if not "%~1"=="" if not "%~1"=="serve" set "ACIES_GC=-XX:+UseParallelGC"
rem Acies writes UTF-8, so the console is set to it for the run.
for /f "tokens=2 delims=:." %%p in ('chcp') do set "ACIES_PAGE=%%p"
chcp 65001 >nul <nul
"%ACIES_JAVA%" %ACIES_GC% -XX:MaxInlineLevel=9 -XX:FreqInlineSize=60 -XX:InlineSmallCode=500 -XX:LoopOptsCount=5 -Dfile.encoding=UTF-8 %ACIES_OPTS% -jar "%~dp0..\lib\acies.jar" %*
set "ACIES_STATUS=%ERRORLEVEL%"
chcp %ACIES_PAGE% >nul <nul
exit /b %ACIES_STATUS%

:missing
echo acies: running needs Java 17 or later, but none was found. Install one, or set JAVA_HOME. 1>&2
if "%~1"=="" pause
exit /b 1
