"""The Jupyter host. Importing this loads ipywidgets, ipycanvas and anywidget."""
