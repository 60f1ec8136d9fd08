"""The live board. Importing this loads ipywidgets, ipycanvas and anywidget."""
