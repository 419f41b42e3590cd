"""Work on many names: on cores or Dask, in the background, and resumed after a stop."""
