<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-stairs-replay">
    <comment>Stairs to Heaven replay</comment>
    <sub-class-of type="text/plain"/>
    <icon name="stairs-to-heaven"/>
    <glob pattern="*.replay"/>
  </mime-type>
  <mime-type type="text/x-stairs-tower">
    <comment>Stairs to Heaven tower</comment>
    <sub-class-of type="text/plain"/>
    <icon name="stairs-to-heaven"/>
    <glob pattern="*.tower"/>
  </mime-type>
</mime-info>
