@echo off
rem Run by the hook line on Windows. It does what start.posix does.
rem cmd looks for a program in the working folder before PATH, so leave the project's.
pushd "%~dp0" || exit /b 1
call python3 -I -S %* && exit /b 0
if %errorlevel%==75 exit /b 1
call python -I -S %* && exit /b 0
if %errorlevel%==75 exit /b 1
call py -3 -I -S %* && exit /b 0
exit /b 1
