<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-waybook">
    <comment>Waybook trip</comment>
    <icon name="waybook"/>
    <glob pattern="*.waybook"/>
  </mime-type>
</mime-info>
