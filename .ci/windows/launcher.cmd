@echo off
setlocal DisableDelayedExpansion
title Tabletop Tutor
rem Explorer copies out only this file when it is opened inside the zip.
if not exist "%~dp0program\python.exe" goto still_zipped
"%~dp0program\python.exe" -m {module_and_command} %*
set status=%errorlevel%
if not %status%==0 pause
exit /b %status%

:still_zipped
rem This file is saved in code page 950, and its Chinese comes last so that no other code page has to read it.
chcp 950 >nul 2>nul
echo Please unzip first: right-click the zip file and choose "Extract All".
echo Then double-click this file in the new folder, and leave it beside the "program" folder.
echo.
echo 請先解壓縮：在壓縮檔上按右鍵，選「解壓縮全部」。
echo 再到新的資料夾裡，按兩下這個檔案。它要和 program 資料夾放在一起。
echo.
pause
exit /b 1
