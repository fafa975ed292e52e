"""Has CMake build the Python package's C module. pyproject.toml says the rest."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent


class BuildWithCMake(build_ext):
    def build_extension(self, extension: Extension) -> None:
        folder = Path(self.build_temp).resolve()
        # The cache would name the tools of the last build's environment, which pip has removed.
        (folder / "CMakeCache.txt").unlink(missing_ok=True)
        generator = ["-G", "Ninja"] if shutil.which("ninja") else []
        settings = ["-DBASTIDE_WHEEL=ON", f"-DPython_EXECUTABLE={sys.executable}"]
        settings.append(f"-DBASTIDE_WERROR={os.environ.get('BASTIDE_WERROR', '')}")
        subprocess.run(["cmake", "-S", ROOT, "-B", folder, *generator, *settings], check=True)
        build = ["--target", "bastide_python", "--parallel", str(os.cpu_count() or 1)]
        subprocess.run(["cmake", "--build", str(folder), *build], check=True)
        target = Path(self.get_ext_fullpath(extension.name))
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(folder / "python" / "_native.so", target)


setup(
    version=re.findall(r"project\(bastide VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0],
    ext_modules=[Extension("bastide._native", sources=[])],
    cmdclass={"build_ext": BuildWithCMake},
    # build/ is the program's.
    options={"build": {"build_base": "build-wheel"}},
)
