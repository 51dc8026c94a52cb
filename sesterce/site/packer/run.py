"""The script that Pyodide is given, with this folder at /packer."""

import sys
from importlib import import_module

loaded_by_pyodide = list(sys.modules)  # before the packer adds its own
sys.dont_write_bytecode = True
sys.path.append("/")
packing = import_module("packer.pack")
packing.pack(loaded_by_pyodide, loaded_by_packer=list(sys.modules))
