@python "%~dp0kata" %*
