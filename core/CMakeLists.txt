# A library a folder, each depending only on those above it. Nothing here links QtGui.
add_subdirectory(base)
add_subdirectory(sandbox)
