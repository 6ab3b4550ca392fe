import { JOURNAL_EXTENSION, JOURNAL_VARIABLE, OWN_FOLDER } from "./journal-writer.ts";

/** PHP runs this before each script of a check, even when Composer starts it by its full path. */
export const PHP_PRELOAD = String.raw`<?php
// Has PHPUnit write a report for Ralph, and notes in a journal whether it got to the end.
call_user_func(function () {
    $results = getenv('RALPH_RESULTS');
    $args = isset($_SERVER['argv']) ? $_SERVER['argv'] : [''];
    $runsNoTests = '/^(-h|--(help|version|list-.*|atleast-version.*|check-.*|\w+-configuration|warm-.*))$/';
    if (!$results || getenv('${JOURNAL_VARIABLE}') || preg_grep($runsNoTests, $args)) return;
    if (!preg_match('/^phpunit(-[\d.]+)?(\.phar)?$/', basename($args[0]))) return;

    $stem = "$results/${OWN_FOLDER}/" . uniqid() . '-' . getmypid();
    $write = function ($entry) use ($stem) {
        file_put_contents("$stem${JOURNAL_EXTENSION}", json_encode($entry) . "\n", FILE_APPEND);
    };
    $write(['begin' => '']);
    putenv("${JOURNAL_VARIABLE}=$stem${JOURNAL_EXTENSION}");
    // Symfony's Process passes on only the variables that are here too.
    $_SERVER['${JOURNAL_VARIABLE}'] = "$stem${JOURNAL_EXTENSION}";

    // It writes one report only, so one that the command asks for is copied.
    if (preg_match('/\0--log-junit[=\0]([^\0]+)/', implode("\0", $args), $found)) {
        $report = $found[1][0] === '/' ? $found[1] : getcwd() . "/$found[1]";
        if (is_file($report)) unlink($report);
    } else {
        $report = "$stem.junit";
        array_splice($args, 1, 0, ['--log-junit', $report]);
        $GLOBALS['argv'] = $_SERVER['argv'] = $args;
        $GLOBALS['argc'] = $_SERVER['argc'] = count($args);
    }

    $pid = getmypid();
    register_shutdown_function(function () use ($results, $stem, $report, $write, $pid) {
        if (getmypid() !== $pid) return;
        clearstatcache();
        if (is_file($report) && filesize($report) > 0) {
            if (strpos($report, "$results/") !== 0 || substr($report, -4) !== '.xml') {
                copy($report, "$stem.xml");
            }
            $write(['end' => '']);
            return;
        }
        // The report is opened once the tests have loaded. Until then the last one is at fault.
        $error = error_get_last();
        $files = array_merge(get_included_files(), $error ? [$error['file']] : []);
        $tests = preg_grep('/Test\.php$/', preg_grep('~/vendor/|^/usr/~', $files, PREG_GREP_INVERT));
        if (!$tests || is_file($report)) return;
        $write(['begin' => end($tests)]);
    });
});
`;
