<?php
require __DIR__ . '/settings.php';
require __DIR__ . '/printer.php';
require './tests.php';
