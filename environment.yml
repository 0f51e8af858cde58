# From the project's folder:  conda env create -f environment.yml
# tests/unit/test_layout.py keeps this list in agreement with pyproject.toml.
name: loopboard
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.18
  - charset-normalizer>=3.3
  - filelock>=3.13
  - ipykernel>=6.29
  - ipywidgets>=8.1.5
  - jinja2>=3.1
  - jupyterlab>=4.2
  - jupytext>=1.16
  - markdown-it-py>=3
  - markupsafe>=2.1
  - matplotlib>=3.8
  - nbclient>=0.10
  - nbformat>=5.10
  - psutil>=5.9
  - pygments>=2.17
  - tqdm>=4.66
  - pip
  - pip:
      - --editable .
