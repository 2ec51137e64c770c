@python "%~dp0..\tests\run_tests.py" %*
