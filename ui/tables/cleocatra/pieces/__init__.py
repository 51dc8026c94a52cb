"""The tiles, rescuers and inspectors of `cleocatra`: where and how they are drawn and named."""
