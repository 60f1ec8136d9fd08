# Helm values for Zero to JupyterHub. docs/teaching.md says how to build the image.
singleuser:
  image: { name: IMAGE, tag: TAG }
  memory: { guarantee: 300M, limit: 600M }
  cpu: { guarantee: 0.05, limit: 1 }
  # The image has the repository in /home/jovyan, which a volume there would hide.
  storage: { homeMountPath: /home/jovyan/work, capacity: 1Gi }
  extraEnv: { HOME: /home/jovyan/work, SEQUENCE_TEACH_HOME: /home/jovyan/work }
  # It gives each learner their own copy of the notebooks, on their volume.
  cmd:
    - python
    - -m
    - sequence_teach.launch.hub
    # The image's own first page is Binder's, and would outrank defaultUrl.
    - --ServerApp.default_url=/voila/render/sequence-course/00-start-here.ipynb
