"""The operating system: folders, files, the worker process, the locale, settings and sound."""
