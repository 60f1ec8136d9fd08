"""Progress: a log of events on disk, and what each learner has done according to it."""
