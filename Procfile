worker: tablewarden run
