from .cli import app

app(prog_name="ai-look-up")
