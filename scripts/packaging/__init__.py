"""What build.spec needs beyond PyInstaller itself."""
