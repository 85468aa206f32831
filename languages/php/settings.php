<?php
// What a verdict depends on, whatever the machine's php.ini says.
ini_set('display_errors', 'stderr');
ini_set('log_errors', '0');
ini_set('memory_limit', '-1');
