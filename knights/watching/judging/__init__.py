"""From a record to a verdict. A cause is named only if it explains all that went wrong."""
