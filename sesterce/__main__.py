from sesterce.cli import app

app(prog_name="sesterce")
