@echo off
title %~n0
if not exist "%~dp0program\node.exe" goto packed
rem The data is kept under this file's name, so a copy with another name is a second relay.
"%~dp0program\node.exe" "%~dp0program\dist\lib\cli\relay-alone.js" --page --open --data "%LOCALAPPDATA%\Livetiming\%~n0" %*
if errorlevel 1 pause
exit /b

:packed
echo The relay cannot start from inside the zip, or away from its folder "program".
echo Right-click the zip, choose "Extract All", and start it from the new folder.
pause
