@echo off
rem "python" may be missing, a link to the Microsoft Store, or older than graphlib, which came in 3.9.
call python -c "import graphlib" >nul 2>&1
if errorlevel 1 goto launcher
python "%~dp0..\tests\support\run_tests.py" %*
exit /b %errorlevel%

:launcher
call py -3 -c "import graphlib" >nul 2>&1
if errorlevel 1 goto missing
py -3 "%~dp0..\tests\support\run_tests.py" %*
exit /b %errorlevel%

:missing
echo run-tests: Python 3.9 or newer was not found: winget install Python.Python.3.12 1>&2
exit /b 2
