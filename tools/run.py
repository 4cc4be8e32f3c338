"""What `run` and `run.cmd` do once .venv exists: install what is needed, then run it.

Only the standard library can be imported here.
"""

import os
import runpy
import site
import sys
from importlib import invalidate_caches
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def install(purpose: str, *choices: str) -> None:
    """Install the project with the first of these extras that pip can manage.

    It is done again only when setup.cfg has changed or the checkout has moved.
    """
    stamp = Path(sys.prefix, f"installed-{purpose}")
    wanted = os.fsencode(ROOT) + (ROOT / "setup.cfg").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    import subprocess
    import sysconfig

    print(f"Installing into {sys.prefix} (once)...", file=sys.stderr)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    for extras in choices:
        command = [*pip, "--prefer-binary", "--editable", f".{extras}"]
        if subprocess.call(command, cwd=ROOT, stdout=sys.stderr) == 0:
            break
    else:
        sys.exit("pip could not install what is needed. Its reason is above.")
    if extras != choices[0]:
        print(f"Installed without online play. To try again, delete {stamp}.", file=sys.stderr)
    stamp.write_bytes(wanted)
    site.addsitedir(sysconfig.get_path("purelib"))  # reads the .pth files that pip has just added
    invalidate_caches()


def main() -> None:
    sys.path[0] = str(ROOT)
    first, module = sys.argv[1:2], "retro"
    if first == ["test"]:
        install("test", "[online,test]")
        os.chdir(ROOT)
        # Or every worker, and every program that a test starts, would compile all its imports.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        sys.dont_write_bytecode = False
        workers = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
        module, sys.argv[1:2] = "pytest", workers
    elif first == ["package"]:
        install("package", "[online,package]")
        module, sys.argv[1:2] = "tools.package", []
    elif first == ["web"]:
        install("game", "[online]", "")
        module, sys.argv[1:2] = "tools.package.web.serve", []
    else:
        install("game", "[online]", "")
    runpy.run_module(module, run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    main()
