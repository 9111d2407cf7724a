<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-brickwright">
    <comment>Brickwright level pack</comment>
    <sub-class-of type="application/json"/>
    <icon name="brickwright"/>
    <glob pattern="*.bricks"/>
  </mime-type>
  <mime-type type="application/x-brickwright-replay">
    <comment>Brickwright replay</comment>
    <sub-class-of type="application/gzip"/>
    <icon name="brickwright"/>
    <glob pattern="*.replay"/>
  </mime-type>
  <mime-type type="application/x-brickwright-report">
    <comment>Brickwright tester's report</comment>
    <sub-class-of type="application/gzip"/>
    <icon name="brickwright"/>
    <glob pattern="*.bricks-report"/>
  </mime-type>
</mime-info>
