@echo off
rem Run by the hook line on Windows, with the script and its arguments.
rem cmd looks for a program in the working folder before PATH, so leave the project's.
pushd "%~dp0" || exit /b 1
call python3 -I -S %* && exit /b 0
call python -I -S %* && exit /b 0
call py -3 -I -S %* && exit /b 0
exit /b 1
