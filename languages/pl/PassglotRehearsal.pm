# Makes comparisons in the fork server, so that no child has to load the rest of Test::Deep.
package PassglotRehearsal;

use strict;
use B ();
use PassglotPublished;
use Test::Deep;

eq_deeply([1, {key => undef}], [1, {key => undef}]);
eq_deeply(1, 2);

1;
