<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>tidemark::Message</name>
    <message numerus="yes">
        <source>%1, %2, batch %3: %4; %Ln request(s) in %5</source>
        <translation>
            <numerusform>%1, %2, batch %3: %4; %Ln request in %5</numerusform>
            <numerusform>%1, %2, batch %3: %4; %Ln requests in %5</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The run reached its limit of %Ln page(s).</source>
        <translation>
            <numerusform>The run reached its limit of %Ln page.</numerusform>
            <numerusform>The run reached its limit of %Ln pages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removing &quot;%1&quot; deletes its %Ln record(s), their history and its runs from the hub.</source>
        <translation>
            <numerusform>Removing &quot;%1&quot; deletes its %Ln record, its history and its runs from the hub.</numerusform>
            <numerusform>Removing &quot;%1&quot; deletes its %Ln records, their history and its runs from the hub.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Complete: the source reported %Ln row(s), and all are accounted for.</source>
        <translation>
            <numerusform>Complete: the source reported %Ln row, and it is accounted for.</numerusform>
            <numerusform>Complete: the source reported %Ln rows, and all are accounted for.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %Ln slice(s) had to be read again to verify this.</source>
        <translation>
            <numerusform>%1 %Ln slice had to be read again to verify this.</numerusform>
            <numerusform>%1 %Ln slices had to be read again to verify this.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s): %1 new, %2 changed</source>
        <translation>
            <numerusform>%Ln row: %1 new, %2 changed</numerusform>
            <numerusform>%Ln rows: %1 new, %2 changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln row(s)</source>
        <translation>
            <numerusform>%1 of %Ln row</numerusform>
            <numerusform>%1 of %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln connection(s)</source>
        <translation>
            <numerusform>%Ln connection</numerusform>
            <numerusform>%Ln connections</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln strategy(ies)</source>
        <translation>
            <numerusform>%Ln strategy</numerusform>
            <numerusform>%Ln strategies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read the %Ln row(s) that time filters hide.</source>
        <translation>
            <numerusform>Read the %Ln row that time filters hide.</numerusform>
            <numerusform>Read the %Ln rows that time filters hide.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Time filters hide %Ln row(s), undated or dated in the future. Only a full init or a validation reads such rows.</source>
        <translation>
            <numerusform>Time filters hide %Ln row, undated or dated in the future. Only a full init or a validation reads such rows.</numerusform>
            <numerusform>Time filters hide %Ln rows, undated or dated in the future. Only a full init or a validation reads such rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln undated row(s). Only a full init or a validation reads such rows.</source>
        <translation>
            <numerusform>Found %Ln undated row. Only a full init or a validation reads such rows.</numerusform>
            <numerusform>Found %Ln undated rows. Only a full init or a validation reads such rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) in this run have the same code as a row with another ID.</source>
        <translation>
            <numerusform>%Ln row in this run has the same code as a row with another ID.</numerusform>
            <numerusform>%Ln rows in this run have the same code as a row with another ID.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This run found %Ln row(s) that pulls had missed. Increase the overlap.</source>
        <translation>
            <numerusform>This run found %Ln row that pulls had missed. Increase the overlap.</numerusform>
            <numerusform>This run found %Ln rows that pulls had missed. Increase the overlap.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drift: %Ln row(s) had changes that pulls cannot detect.</source>
        <translation>
            <numerusform>Drift: %Ln row had changes that pulls cannot detect.</numerusform>
            <numerusform>Drift: %Ln rows had changes that pulls cannot detect.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) were not received, but two unproven reads gave different results, so nothing is marked as deleted.</source>
        <translation>
            <numerusform>%Ln row was not received, but two unproven reads gave different results, so nothing is marked as deleted.</numerusform>
            <numerusform>%Ln rows were not received, but two unproven reads gave different results, so nothing is marked as deleted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A second read found %Ln row(s) that the first had skipped.</source>
        <translation>
            <numerusform>A second read found %Ln row that the first had skipped.</numerusform>
            <numerusform>A second read found %Ln rows that the first had skipped.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln record</numerusform>
            <numerusform>%Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln record(s) to %1.</source>
        <translation>
            <numerusform>Exported %Ln record to %1.</numerusform>
            <numerusform>Exported %Ln records to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open its %Ln row(s)</source>
        <translation>
            <numerusform>Open its %Ln row</numerusform>
            <numerusform>Open its %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) so far</source>
        <translation>
            <numerusform>%Ln request so far</numerusform>
            <numerusform>%Ln requests so far</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %Ln record(s) as deleted?</source>
        <translation>
            <numerusform>Mark %Ln record as deleted?</numerusform>
            <numerusform>Mark %Ln records as deleted?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The strategy reads the %Ln disabled row(s) too.</source>
        <translation>
            <numerusform>The strategy reads the %Ln disabled row too.</numerusform>
            <numerusform>The strategy reads the %Ln disabled rows too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The source hides %Ln disabled row(s), so Tidemark would not notice when a row is disabled.</source>
        <translation>
            <numerusform>The source hides %Ln disabled row, so Tidemark would not notice when a row is disabled.</numerusform>
            <numerusform>The source hides %Ln disabled rows, so Tidemark would not notice when a row is disabled.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The strategy reads only the %Ln disabled row(s).</source>
        <translation>
            <numerusform>The strategy reads only the %Ln disabled row.</numerusform>
            <numerusform>The strategy reads only the %Ln disabled rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every time window misses %Ln row(s), probably undated or dated in the future. A full init or a validation reads such rows, but a pull does not.</source>
        <translation>
            <numerusform>Every time window misses %Ln row, probably undated or dated in the future. A full init or a validation reads such rows, but a pull does not.</numerusform>
            <numerusform>Every time window misses %Ln rows, probably undated or dated in the future. A full init or a validation reads such rows, but a pull does not.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Request %Ln row(s) per page</source>
        <translation>
            <numerusform>Request %Ln row per page</numerusform>
            <numerusform>Request %Ln rows per page</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No page size is sent, and the source returned the %Ln row(s) that the strategy expects.</source>
        <translation>
            <numerusform>No page size is sent, and the source returned the %Ln row that the strategy expects.</numerusform>
            <numerusform>No page size is sent, and the source returned the %Ln rows that the strategy expects.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two identical requests returned the same %Ln row(s) in the same order.</source>
        <translation>
            <numerusform>Two identical requests returned the same %Ln row in the same order.</numerusform>
            <numerusform>Two identical requests returned the same %Ln rows in the same order.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %1 of %Ln row(s).</source>
        <translation>
            <numerusform>Read %1 of %Ln row.</numerusform>
            <numerusform>Read %1 of %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln row(s).</source>
        <translation>
            <numerusform>Read %Ln row.</numerusform>
            <numerusform>Read %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) found. Calls used: %1 of at most %2.</source>
        <translation>
            <numerusform>%Ln problem found. Calls used: %1 of at most %2.</numerusform>
            <numerusform>%Ln problems found. Calls used: %1 of at most %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The limit of %Ln call(s) was reached.</source>
        <translation>
            <numerusform>The limit of %Ln call was reached.</numerusform>
            <numerusform>The limit of %Ln calls was reached.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>needs %Ln call(s) per run, as often as every %1; together with this strategy&apos;s other schedules, this exceeds the connection&apos;s rate limit of %2 per minute</source>
        <translation>
            <numerusform>needs %Ln call per run, as often as every %1; together with this strategy&apos;s other schedules, this exceeds the connection&apos;s rate limit of %2 per minute</numerusform>
            <numerusform>needs %Ln calls per run, as often as every %1; together with this strategy&apos;s other schedules, this exceeds the connection&apos;s rate limit of %2 per minute</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>needs %Ln call(s) per run, as often as every %1, which exceeds the connection&apos;s rate limit of %2 per minute</source>
        <translation>
            <numerusform>needs %Ln call per run, as often as every %1, which exceeds the connection&apos;s rate limit of %2 per minute</numerusform>
            <numerusform>needs %Ln calls per run, as often as every %1, which exceeds the connection&apos;s rate limit of %2 per minute</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One name cannot be used for %Ln definition(s).</source>
        <translation>
            <numerusform>One name cannot be used for %Ln definition.</numerusform>
            <numerusform>One name cannot be used for %Ln definitions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The compensation reads back %Ln hour(s).</source>
        <translation>
            <numerusform>The compensation reads back %Ln hour.</numerusform>
            <numerusform>The compensation reads back %Ln hours.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 became LAST_SYNC_TIME with an overlap of %Ln day(s), so that a longer pause loses no rows.</source>
        <translation>
            <numerusform>%1 became LAST_SYNC_TIME with an overlap of %Ln day, so that a longer pause loses no rows.</numerusform>
            <numerusform>%1 became LAST_SYNC_TIME with an overlap of %Ln days, so that a longer pause loses no rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The source&apos;s total is %Ln row(s) higher than the number of keys received. Either rows were deleted during the read, or &quot;%1&quot; is not unique.</source>
        <translation>
            <numerusform>The source&apos;s total is %Ln row higher than the number of keys received. Either rows were deleted during the read, or &quot;%1&quot; is not unique.</numerusform>
            <numerusform>The source&apos;s total is %Ln rows higher than the number of keys received. Either rows were deleted during the read, or &quot;%1&quot; is not unique.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln entry(ies) to %1.</source>
        <translation>
            <numerusform>Exported %Ln entry to %1.</numerusform>
            <numerusform>Exported %Ln entries to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln entry(ies).</source>
        <translation>
            <numerusform>Moved %Ln entry.</numerusform>
            <numerusform>Moved %Ln entries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done for %Ln row(s).</source>
        <translation>
            <numerusform>Done for %Ln row.</numerusform>
            <numerusform>Done for %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; gave no clear response to %Ln consecutive request(s). %2</source>
        <translation>
            <numerusform>&quot;%1&quot; gave no clear response to %Ln consecutive request. %2</numerusform>
            <numerusform>&quot;%1&quot; gave no clear response to %Ln consecutive requests. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removing &quot;%1&quot; deletes its %Ln entry(ies) and its versions.</source>
        <translation>
            <numerusform>Removing &quot;%1&quot; deletes its %Ln entry and its versions.</numerusform>
            <numerusform>Removing &quot;%1&quot; deletes its %Ln entries and its versions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pull %Ln row(s) again.</source>
        <translation>
            <numerusform>Pull %Ln row again.</numerusform>
            <numerusform>Pull %Ln rows again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %Ln record(s) as deleted in the hub, if they are still missing from the source.</source>
        <translation>
            <numerusform>Mark %Ln record as deleted in the hub, if it is still missing from the source.</numerusform>
            <numerusform>Mark %Ln records as deleted in the hub, if they are still missing from the source.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deletion brake blocks %Ln deletion(s) until you confirm that number.</source>
        <translation>
            <numerusform>The deletion brake blocks %Ln deletion until you confirm that number.</numerusform>
            <numerusform>The deletion brake blocks %Ln deletions until you confirm that number.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Link %Ln record(s) to existing rows in the target. Equal and counted as sent: %1.</source>
        <translation>
            <numerusform>Link %Ln record to an existing row in the target. Equal and counted as sent: %1.</numerusform>
            <numerusform>Link %Ln records to existing rows in the target. Equal and counted as sent: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln row(s) to the target.</source>
        <translation>
            <numerusform>Send %Ln row to the target.</numerusform>
            <numerusform>Send %Ln rows to the target.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cannot be sent until they can be mapped.</source>
        <translation>
            <numerusform>%Ln row cannot be sent until it can be mapped.</numerusform>
            <numerusform>%Ln rows cannot be sent until they can be mapped.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln difference(s) cannot be repaired from here. Correct the other side, or accept with a note.</source>
        <translation>
            <numerusform>%Ln difference cannot be repaired from here. Correct the other side, or accept with a note.</numerusform>
            <numerusform>%Ln differences cannot be repaired from here. Correct the other side, or accept with a note.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last comparison found %Ln difference(s).</source>
        <translation>
            <numerusform>The last comparison found %Ln difference.</numerusform>
            <numerusform>The last comparison found %Ln differences.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) will change and be sent again.</source>
        <translation>
            <numerusform>%Ln record will change and be sent again.</numerusform>
            <numerusform>%Ln records will change and be sent again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) will change in the hub.</source>
        <translation>
            <numerusform>%Ln record will change in the hub.</numerusform>
            <numerusform>%Ln records will change in the hub.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln held record(s) will be released.</source>
        <translation>
            <numerusform>%Ln held record will be released.</numerusform>
            <numerusform>%Ln held records will be released.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) will be held.</source>
        <translation>
            <numerusform>%Ln record will be held.</numerusform>
            <numerusform>%Ln records will be held.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Would send %Ln row(s): %1 to create, %2 to update, %3 to disable.</source>
        <translation>
            <numerusform>Would send %Ln row: %1 to create, %2 to update, %3 to disable.</numerusform>
            <numerusform>Would send %Ln rows: %1 to create, %2 to update, %3 to disable.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %Ln row(s) would stay held.</source>
        <translation>
            <numerusform>%1 %Ln row would stay held.</numerusform>
            <numerusform>%1 %Ln rows would stay held.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln row(s). A skipped row is sent again when it changes.</source>
        <translation>
            <numerusform>Skipped %Ln row. A skipped row is sent again when it changes.</numerusform>
            <numerusform>Skipped %Ln rows. A skipped row is sent again when it changes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Marked %Ln row(s) as sent.</source>
        <translation>
            <numerusform>Marked %Ln row as sent.</numerusform>
            <numerusform>Marked %Ln rows as sent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) will be sent with the next delivery.</source>
        <translation>
            <numerusform>%Ln row will be sent with the next delivery.</numerusform>
            <numerusform>%Ln rows will be sent with the next delivery.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cannot be mapped yet.</source>
        <translation>
            <numerusform>%Ln row cannot be mapped yet.</numerusform>
            <numerusform>%Ln rows cannot be mapped yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target refused or did not respond to %Ln row(s).</source>
        <translation>
            <numerusform>The target refused or did not respond to %Ln row.</numerusform>
            <numerusform>The target refused or did not respond to %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) sent</source>
        <translation>
            <numerusform>%Ln row sent</numerusform>
            <numerusform>%Ln rows sent</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All sides were fully read, and %Ln row(s) were compared.</source>
        <translation>
            <numerusform>All sides were fully read, and %Ln row was compared.</numerusform>
            <numerusform>All sides were fully read, and %Ln rows were compared.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln difference(s)</source>
        <translation>
            <numerusform>%Ln difference</numerusform>
            <numerusform>%Ln differences</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) to repair: %1 pulled, %2 deleted</source>
        <translation>
            <numerusform>%Ln row to repair: %1 pulled, %2 deleted</numerusform>
            <numerusform>%Ln rows to repair: %1 pulled, %2 deleted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; has %Ln row(s) with no usable key, which cannot be compared.</source>
        <translation>
            <numerusform>&quot;%1&quot; has %Ln row with no usable key, which cannot be compared.</numerusform>
            <numerusform>&quot;%1&quot; has %Ln rows with no usable key, which cannot be compared.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One target ID cannot be assigned to %Ln row(s).</source>
        <translation>
            <numerusform>One target ID cannot be assigned to %Ln row.</numerusform>
            <numerusform>One target ID cannot be assigned to %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up to %Ln row(s) in doubt will be marked as sent. Check the target first: a row that is missing there will not be sent again.</source>
        <translation>
            <numerusform>Up to %Ln row in doubt will be marked as sent. Check the target first: a row that is missing there will not be sent again.</numerusform>
            <numerusform>Up to %Ln rows in doubt will be marked as sent. Check the target first: a row that is missing there will not be sent again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send up to %Ln row(s) as new?</source>
        <translation>
            <numerusform>Send up to %Ln row as new?</numerusform>
            <numerusform>Send up to %Ln rows as new?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entry(ies)</source>
        <translation>
            <numerusform>%Ln entry</numerusform>
            <numerusform>%Ln entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln source value(s) appear more than once. Keep one row per value, then save.</source>
        <translation>
            <numerusform>%Ln source value appears more than once. Keep one row per value, then save.</numerusform>
            <numerusform>%Ln source values appear more than once. Keep one row per value, then save.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) held: %1.</source>
        <translation>
            <numerusform>%Ln row held: %1.</numerusform>
            <numerusform>%Ln rows held: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) not held, although %1.</source>
        <translation>
            <numerusform>%Ln row not held, although %1.</numerusform>
            <numerusform>%Ln rows not held, although %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The source really has deleted %Ln row(s)</source>
        <translation>
            <numerusform>The source really has deleted %Ln row</numerusform>
            <numerusform>The source really has deleted %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln row(s) to %1.</source>
        <translation>
            <numerusform>Exported %Ln row to %1.</numerusform>
            <numerusform>Exported %Ln rows to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln dictionary(ies)</source>
        <translation>
            <numerusform>%Ln dictionary</numerusform>
            <numerusform>%Ln dictionaries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is unknown whether the target stored %Ln row(s). Check the target, then record the result in the outbox.</source>
        <translation>
            <numerusform>It is unknown whether the target stored %Ln row. Check the target, then record the result in the outbox.</numerusform>
            <numerusform>It is unknown whether the target stored %Ln rows. Check the target, then record the result in the outbox.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; refused %Ln consecutive request(s). %2</source>
        <translation>
            <numerusform>&quot;%1&quot; refused %Ln consecutive request. %2</numerusform>
            <numerusform>&quot;%1&quot; refused %Ln consecutive requests. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The other side has %Ln row(s) that the hub did not deliver. Adopt them, or a delivery may create duplicates.</source>
        <translation>
            <numerusform>The other side has %Ln row that the hub did not deliver. Adopt it, or a delivery may create a duplicate.</numerusform>
            <numerusform>The other side has %Ln rows that the hub did not deliver. Adopt them, or a delivery may create duplicates.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target is missing %Ln delivered row(s). Check its list: the brake blocks this many rows until you confirm the number.</source>
        <translation>
            <numerusform>The target is missing %Ln delivered row. Check its list: the brake blocks this many rows until you confirm the number.</numerusform>
            <numerusform>The target is missing %Ln delivered rows. Check its list: the brake blocks this many rows until you confirm the number.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %Ln record(s) as in doubt, because the target may have them as duplicates or under another code.</source>
        <translation>
            <numerusform>Mark %Ln record as in doubt, because the target may have it as a duplicate or under another code.</numerusform>
            <numerusform>Mark %Ln records as in doubt, because the target may have them as duplicates or under another code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave %Ln row(s) unsent until you accept their suggested matches.</source>
        <translation>
            <numerusform>Leave %Ln row unsent until you accept its suggested match.</numerusform>
            <numerusform>Leave %Ln rows unsent until you accept their suggested matches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cannot be linked without the target&apos;s IDs. Match the ID column to TARGET_ID.</source>
        <translation>
            <numerusform>%Ln row cannot be linked without the target&apos;s IDs. Match the ID column to TARGET_ID.</numerusform>
            <numerusform>%Ln rows cannot be linked without the target&apos;s IDs. Match the ID column to TARGET_ID.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln stored entry(ies) are not in the file, and will remain only in the previous version.</source>
        <translation>
            <numerusform>%1: %Ln stored entry is not in the file, and will remain only in the previous version.</numerusform>
            <numerusform>%1: %Ln stored entries are not in the file, and will remain only in the previous version.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target really has lost %Ln row(s)</source>
        <translation>
            <numerusform>The target really has lost %Ln row</numerusform>
            <numerusform>The target really has lost %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pull %Ln row(s) again, and deliver those that change.</source>
        <translation>
            <numerusform>Pull %Ln row again, and deliver it if it changes.</numerusform>
            <numerusform>Pull %Ln rows again, and deliver those that change.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send up to %Ln row(s) again?</source>
        <translation>
            <numerusform>Send %Ln row again?</numerusform>
            <numerusform>Send up to %Ln rows again?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rate limit is %Ln call(s) per minute.</source>
        <translation>
            <numerusform>The rate limit is %Ln call per minute.</numerusform>
            <numerusform>The rate limit is %Ln calls per minute.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was skipped %Ln time(s), from %2 to %3. %4</source>
        <translation>
            <numerusform>%1 was skipped %Ln time, from %2 to %3. %4</numerusform>
            <numerusform>%1 was skipped %Ln times, from %2 to %3. %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Batch %1 read %Ln row(s) at %2.</source>
        <translation>
            <numerusform>Batch %1 read %Ln row at %2.</numerusform>
            <numerusform>Batch %1 read %Ln rows at %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln consecutive day(s) had no unfinished reads and no drift, up to %1.</source>
        <translation>
            <numerusform>%Ln consecutive day had no unfinished reads and no drift, up to %1.</numerusform>
            <numerusform>%Ln consecutive days had no unfinished reads and no drift, up to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln scheduled run(s) were already in progress.</source>
        <translation>
            <numerusform>%Ln scheduled run was already in progress.</numerusform>
            <numerusform>%Ln scheduled runs were already in progress.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing has been written since %1, with %Ln row(s) waiting.</source>
        <translation>
            <numerusform>Nothing has been written since %1, with %Ln row waiting.</numerusform>
            <numerusform>Nothing has been written since %1, with %Ln rows waiting.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>However, %1 of %Ln sampled row(s), such as %2, differ from the hub, and no pull will read them.</source>
        <translation>
            <numerusform>However, %1 of %Ln sampled row, such as %2, differs from the hub, and no pull will read it.</numerusform>
            <numerusform>However, %1 of %Ln sampled rows, such as %2, differ from the hub, and no pull will read them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>However, the source has %Ln more row(s) than the hub, and no pull will read them.</source>
        <translation>
            <numerusform>However, the source has %Ln more row than the hub, and no pull will read it.</numerusform>
            <numerusform>However, the source has %Ln more rows than the hub, and no pull will read them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The source shows no change in %Ln sampled row(s).</source>
        <translation>
            <numerusform>The source shows no change in %Ln sampled row.</numerusform>
            <numerusform>The source shows no change in %Ln sampled rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln alert(s) changed in %1</source>
        <translation>
            <numerusform>%Ln alert changed in %1</numerusform>
            <numerusform>%Ln alerts changed in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln record(s)</source>
        <translation>
            <numerusform>%1: %Ln record</numerusform>
            <numerusform>%1: %Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more difference(s)</source>
        <translation>
            <numerusform>%Ln more difference</numerusform>
            <numerusform>%Ln more differences</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pruned %Ln row(s), about %1.</source>
        <translation>
            <numerusform>Pruned %Ln row, about %1.</numerusform>
            <numerusform>Pruned %Ln rows, about %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pruning would remove %Ln row(s), about %1.</source>
        <translation>
            <numerusform>Pruning would remove %Ln row, about %1.</numerusform>
            <numerusform>Pruning would remove %Ln rows, about %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln day</numerusform>
            <numerusform>%Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %Ln trusted certificate(s).</source>
        <translation>
            <numerusform>%1, with %Ln trusted certificate.</numerusform>
            <numerusform>%1, with %Ln trusted certificates.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Resumed %Ln request(s). The next delivery tests each with one call.</source>
        <translation>
            <numerusform>Resumed %Ln request. The next delivery tests it with one call.</numerusform>
            <numerusform>Resumed %Ln requests. The next delivery tests each with one call.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A request that got no response could still overwrite %Ln row(s) with older data, so the next delivery sends them again.</source>
        <translation>
            <numerusform>A request that got no response could still overwrite %Ln row with older data, so the next delivery sends it again.</numerusform>
            <numerusform>A request that got no response could still overwrite %Ln rows with older data, so the next delivery sends them again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The change brake is blocking %Ln row(s), not %1.</source>
        <translation>
            <numerusform>The change brake is blocking %Ln row, not %1.</numerusform>
            <numerusform>The change brake is blocking %Ln rows, not %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The change brake is blocking %Ln row(s) until you approve the plan.</source>
        <translation>
            <numerusform>The change brake is blocking %Ln row until you approve the plan.</numerusform>
            <numerusform>The change brake is blocking %Ln rows until you approve the plan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hub and its backups contain %Ln plain-text credential(s) (%1).</source>
        <translation>
            <numerusform>The hub and its backups contain %Ln plain-text credential (%1).</numerusform>
            <numerusform>The hub and its backups contain %Ln plain-text credentials (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln credential(s) out of the definitions. Earlier backups are unchanged.</source>
        <translation>
            <numerusform>Moved %Ln credential out of the definitions. Earlier backups are unchanged.</numerusform>
            <numerusform>Moved %Ln credentials out of the definitions. Earlier backups are unchanged.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 The change brake would block %Ln row(s).</source>
        <translation>
            <numerusform>%1 The change brake would block %Ln row.</numerusform>
            <numerusform>%1 The change brake would block %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fetching the details of %Ln older row(s).</source>
        <translation>
            <numerusform>Fetching the detail of %Ln older row.</numerusform>
            <numerusform>Fetching the details of %Ln older rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target has %Ln row(s) of this strategy.</source>
        <translation>
            <numerusform>The target has %Ln row of this strategy.</numerusform>
            <numerusform>The target has %Ln rows of this strategy.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target was confirmed as the same system, but only %1 of the %Ln delivered row(s) could be found by ID. Nothing was sent.</source>
        <translation>
            <numerusform>The target was confirmed as the same system, but only %1 of the %Ln delivered row could be found by ID. Nothing was sent.</numerusform>
            <numerusform>The target was confirmed as the same system, but only %1 of the %Ln delivered rows could be found by ID. Nothing was sent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dismissed %Ln row(s).</source>
        <translation>
            <numerusform>Dismissed %Ln row.</numerusform>
            <numerusform>Dismissed %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Slowed down by the rate limit: about %Ln call(s) per minute.</source>
        <translation>
            <numerusform>Slowed down by the rate limit: about %Ln call per minute.</numerusform>
            <numerusform>Slowed down by the rate limit: about %Ln calls per minute.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %Ln check(s) were inconclusive.</source>
        <translation>
            <numerusform>%1 %Ln check was inconclusive.</numerusform>
            <numerusform>%1 %Ln checks were inconclusive.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The source returns at most %Ln row(s) per query.</source>
        <translation>
            <numerusform>The source returns at most %Ln row per query.</numerusform>
            <numerusform>The source returns at most %Ln rows per query.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed row(s) had modification times before this pull&apos;s time window. The source&apos;s time zone may not be %1, its clock may be slow, or it may commit late. Pulls read one extra day back while this continues.</source>
        <translation>
            <numerusform>%Ln changed row had a modification time before this pull&apos;s time window. The source&apos;s time zone may not be %1, its clock may be slow, or it may commit late. Pulls read one extra day back while this continues.</numerusform>
            <numerusform>%Ln changed rows had modification times before this pull&apos;s time window. The source&apos;s time zone may not be %1, its clock may be slow, or it may commit late. Pulls read one extra day back while this continues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reading again to confirm %Ln missing or older row(s).</source>
        <translation>
            <numerusform>Reading again to confirm %Ln missing or older row.</numerusform>
            <numerusform>Reading again to confirm %Ln missing or older rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s), such as ID %1, had an older version than the hub and were not stored. If the source was really rolled back, run a validation to accept them.</source>
        <translation>
            <numerusform>%Ln row, such as ID %1, had an older version than the hub and was not stored. If the source was really rolled back, run a validation to accept it.</numerusform>
            <numerusform>%Ln rows, such as ID %1, had an older version than the hub and were not stored. If the source was really rolled back, run a validation to accept them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dismiss %Ln row(s)</source>
        <translation>
            <numerusform>Dismiss %Ln row</numerusform>
            <numerusform>Dismiss %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) reverted to an older version, which the source returned in two reads. If the cause is a lagging replica, validate again after it has caught up.</source>
        <translation>
            <numerusform>%Ln row reverted to an older version, which the source returned in two reads. If the cause is a lagging replica, validate again after it has caught up.</numerusform>
            <numerusform>%Ln rows reverted to an older version, which the source returned in two reads. If the cause is a lagging replica, validate again after it has caught up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) now count as enabled in the target.</source>
        <translation>
            <numerusform>%Ln row now counts as enabled in the target.</numerusform>
            <numerusform>%Ln rows now count as enabled in the target.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln remark(s) changed</source>
        <translation>
            <numerusform>%Ln remark changed</numerusform>
            <numerusform>%Ln remarks changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problem</numerusform>
            <numerusform>%Ln problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) were skipped, and stay unsent until they change or are retried.</source>
        <translation>
            <numerusform>%Ln row was skipped, and stays unsent until it changes or is retried.</numerusform>
            <numerusform>%Ln rows were skipped, and stay unsent until they change or are retried.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are wanted again but may still be disabled in the target, because no field carries their state. Map ENABLED, or enable them in the target and confirm that in the outbox.</source>
        <translation>
            <numerusform>%Ln row is wanted again but may still be disabled in the target, because no field carries its state. Map ENABLED, or enable it in the target and confirm that in the outbox.</numerusform>
            <numerusform>%Ln rows are wanted again but may still be disabled in the target, because no field carries their state. Map ENABLED, or enable them in the target and confirm that in the outbox.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deliver all %Ln row(s)</source>
        <translation>
            <numerusform>Deliver %Ln row</numerusform>
            <numerusform>Deliver all %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clearing &quot;%1&quot; deletes its %Ln record(s), their history, its runs and the links to the target&apos;s rows, and turns its schedules off. The same goes for strategies that use its records. Definitions and the target are not changed.</source>
        <translation>
            <numerusform>Clearing &quot;%1&quot; deletes its %Ln record, that record&apos;s history, its runs and the links to the target&apos;s rows, and turns its schedules off. The same goes for strategies that use its records. Definitions and the target are not changed.</numerusform>
            <numerusform>Clearing &quot;%1&quot; deletes its %Ln records, their history, its runs and the links to the target&apos;s rows, and turns its schedules off. The same goes for strategies that use its records. Definitions and the target are not changed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deliver the %Ln waiting row(s) now</source>
        <translation>
            <numerusform>Deliver the %Ln waiting row now</numerusform>
            <numerusform>Deliver the %Ln waiting rows now</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deliver the %Ln selected row(s)</source>
        <translation>
            <numerusform>Deliver the %Ln selected row</numerusform>
            <numerusform>Deliver the %Ln selected rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Select all %Ln row(s) shown</source>
        <translation>
            <numerusform>Select the %Ln row shown</numerusform>
            <numerusform>Select all %Ln rows shown</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skip up to %Ln row(s)?</source>
        <translation>
            <numerusform>Skip up to %Ln row?</numerusform>
            <numerusform>Skip up to %Ln rows?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more field(s) found.</source>
        <translation>
            <numerusform>%Ln more field found.</numerusform>
            <numerusform>%Ln more fields found.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This month&apos;s budget of %Ln call(s) is spent.</source>
        <translation>
            <numerusform>This month&apos;s budget of %Ln call is spent.</numerusform>
            <numerusform>This month&apos;s budget of %Ln calls is spent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Today&apos;s budget of %Ln call(s) is spent.</source>
        <translation>
            <numerusform>Today&apos;s budget of %Ln call is spent.</numerusform>
            <numerusform>Today&apos;s budget of %Ln calls is spent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The self-test failed for %1 of %Ln example(s).</source>
        <translation>
            <numerusform>The self-test failed for %1 of %Ln example.</numerusform>
            <numerusform>The self-test failed for %1 of %Ln examples.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The recipe has %Ln problem(s).</source>
        <translation>
            <numerusform>The recipe has %Ln problem.</numerusform>
            <numerusform>The recipe has %Ln problems.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The self-test passed with %Ln example(s).</source>
        <translation>
            <numerusform>The self-test passed with %Ln example.</numerusform>
            <numerusform>The self-test passed with %Ln examples.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln recipe(s)</source>
        <translation>
            <numerusform>%Ln recipe</numerusform>
            <numerusform>%Ln recipes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The source has %Ln undated or future-dated row(s), which are not read while the strategy has &quot;since&quot;.</source>
        <translation>
            <numerusform>The source has %Ln undated or future-dated row, which is not read while the strategy has &quot;since&quot;.</numerusform>
            <numerusform>The source has %Ln undated or future-dated rows, which are not read while the strategy has &quot;since&quot;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed row(s) had modification times before this pull&apos;s time window. They may be written in another time zone than the server&apos;s, or by long transactions. Pulls read one extra day back while this continues.</source>
        <translation>
            <numerusform>%Ln changed row had a modification time before this pull&apos;s time window. It may be written in another time zone than the server&apos;s, or by a long transaction. Pulls read one extra day back while this continues.</numerusform>
            <numerusform>%Ln changed rows had modification times before this pull&apos;s time window. They may be written in another time zone than the server&apos;s, or by long transactions. Pulls read one extra day back while this continues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s), such as ID %1, are in the hub under another parent and were not stored. They have moved, or IDs are not unique across parents. Run a validation, which tells and accepts moves.</source>
        <translation>
            <numerusform>%Ln row, with the ID %1, is in the hub under another parent and was not stored. It has moved, or IDs are not unique across parents. Run a validation, which tells and accepts moves.</numerusform>
            <numerusform>%Ln rows, such as ID %1, are in the hub under another parent and were not stored. They have moved, or IDs are not unique across parents. Run a validation, which tells and accepts moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %Ln more row(s) were added or changed during the run, or are dated after it.</source>
        <translation>
            <numerusform>%1 %Ln more row was added or changed during the run, or is dated after it.</numerusform>
            <numerusform>%1 %Ln more rows were added or changed during the run, or are dated after it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with a missing or repeated key were set aside.</source>
        <translation>
            <numerusform>%Ln row with a missing or repeated key was set aside.</numerusform>
            <numerusform>%Ln rows with a missing or repeated key were set aside.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The totals differ on %Ln day(s).</source>
        <translation>
            <numerusform>The totals differ on %Ln day.</numerusform>
            <numerusform>The totals differ on %Ln days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ledger has %Ln other record(s), which are not this strategy&apos;s.</source>
        <translation>
            <numerusform>The ledger has %Ln other record, which is not this strategy&apos;s.</numerusform>
            <numerusform>The ledger has %Ln other records, which are not this strategy&apos;s.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reopen up to %Ln record(s) in Kingdee?</source>
        <translation>
            <numerusform>Reopen up to %Ln record in Kingdee?</numerusform>
            <numerusform>Reopen up to %Ln records in Kingdee?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing is delivered until you settle %Ln setting(s) left over from Qeasy (%1).</source>
        <translation>
            <numerusform>Nothing is delivered until you settle %Ln setting left over from Qeasy (%1).</numerusform>
            <numerusform>Nothing is delivered until you settle %Ln settings left over from Qeasy (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each request has up to %Ln row(s) in %1.</source>
        <translation>
            <numerusform>Each request has up to %Ln row in %1.</numerusform>
            <numerusform>Each request has up to %Ln rows in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 became LAST_SYNC_TIME with an overlap of %Ln minute(s), so that a longer pause loses no rows.</source>
        <translation>
            <numerusform>%1 became LAST_SYNC_TIME with an overlap of %Ln minute, so that a longer pause loses no rows.</numerusform>
            <numerusform>%1 became LAST_SYNC_TIME with an overlap of %Ln minutes, so that a longer pause loses no rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After the save, %1 has %Ln line(s) in Kingdee instead of %2. %3</source>
        <translation>
            <numerusform>After the save, %1 has %Ln line in Kingdee instead of %2. %3</numerusform>
            <numerusform>After the save, %1 has %Ln lines in Kingdee instead of %2. %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A request that got no response could still change %Ln record(s) in Kingdee, so deliveries check them for an hour.</source>
        <translation>
            <numerusform>A request that got no response could still change %Ln record in Kingdee, so deliveries check it for an hour.</numerusform>
            <numerusform>A request that got no response could still change %Ln records in Kingdee, so deliveries check them for an hour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The source no longer lists %Ln row(s). The deletion brake keeps them live until you confirm that number.</source>
        <translation>
            <numerusform>The source no longer lists %Ln row. The deletion brake keeps it live until you confirm that number.</numerusform>
            <numerusform>The source no longer lists %Ln rows. The deletion brake keeps them live until you confirm that number.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; had no detail for %Ln row(s), and has never returned one for this request.</source>
        <translation>
            <numerusform>&quot;%1&quot; had no detail for %Ln row, and has never returned one for this request.</numerusform>
            <numerusform>&quot;%1&quot; had no detail for %Ln rows, and has never returned one for this request.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ChartCard</name>
    <message numerus="yes">
        <source>Not shown: %Ln record(s) whose source lists no modification time.</source>
        <translation>
            <numerusform>Not shown: %Ln record whose source lists no modification time.</numerusform>
            <numerusform>Not shown: %Ln records whose source lists no modification time.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tidemark::ui::FindingsView</name>
    <message numerus="yes">
        <source>Probe makes at most %Ln read-only call(s) to test the API&apos;s time window, paging, order and clock, and how it handles disabled or undated rows.</source>
        <translation>
            <numerusform>Probe makes at most %Ln read-only call to test the API&apos;s time window, paging, order and clock, and how it handles disabled or undated rows.</numerusform>
            <numerusform>Probe makes at most %Ln read-only calls to test the API&apos;s time window, paging, order and clock, and how it handles disabled or undated rows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tidemark::ui::RecordDetail</name>
    <message numerus="yes">
        <source>%Ln version(s)</source>
        <translation>
            <numerusform>%Ln version</numerusform>
            <numerusform>%Ln versions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tidemark::ui::ReplyTree</name>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln item</numerusform>
            <numerusform>%Ln items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln field(s)</source>
        <translation>
            <numerusform>%Ln field</numerusform>
            <numerusform>%Ln fields</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tidemark::ui::WeekStrip</name>
    <message numerus="yes">
        <source>%1: %Ln time(s)</source>
        <translation>
            <numerusform>%1: %Ln time</numerusform>
            <numerusform>%1: %Ln times</numerusform>
        </translation>
    </message>
</context>
</TS>
