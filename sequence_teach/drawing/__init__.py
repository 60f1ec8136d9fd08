"""One description of a picture, the Scene, and the shapes it is made of. Decides no rules."""
