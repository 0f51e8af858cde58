# From the project's folder:  conda env create -f environment.yml
# tests/test_packaging.py keeps this list in agreement with pyproject.toml.
name: loopboard
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9
  - filelock>=3.13
  - ipykernel>=6.29
  - ipywidgets>=8.1
  - jupyterlab>=4.2
  - jupytext>=1.16
  - markdown-it-py>=3
  - matplotlib>=3.8
  - nbclient>=0.10
  - nbformat>=5.10
  - psutil>=5.9
  - tqdm>=4.66
  - pip
  - pip:
      - --editable .
