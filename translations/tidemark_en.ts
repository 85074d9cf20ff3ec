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
        <source>Removing &quot;%1&quot; erases its %Ln record(s), their history and its runs from the hub.</source>
        <translation>
            <numerusform>Removing &quot;%1&quot; erases its %Ln record, its history and its runs from the hub.</numerusform>
            <numerusform>Removing &quot;%1&quot; erases its %Ln records, their history and its runs from the hub.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Complete: the source counted %Ln row(s), and none is unaccounted for.</source>
        <translation>
            <numerusform>Complete: the source counted %Ln row, and it is accounted for.</numerusform>
            <numerusform>Complete: the source counted %Ln rows, and none is unaccounted for.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %Ln slice(s) had to be read again to show it.</source>
        <translation>
            <numerusform>%1 %Ln slice had to be read again to show it.</numerusform>
            <numerusform>%1 %Ln slices had to be read again to show it.</numerusform>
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
        <source>The source no longer has %Ln row(s). The deletion brake keeps them live until that number is confirmed.</source>
        <translation>
            <numerusform>The source no longer has %Ln row. The deletion brake keeps it live until that number is confirmed.</numerusform>
            <numerusform>The source no longer has %Ln rows. The deletion brake keeps them live until that number is confirmed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set aside for want of a usable key: %Ln row(s).</source>
        <translation>
            <numerusform>Set aside for want of a usable key: %Ln row.</numerusform>
            <numerusform>Set aside for want of a usable key: %Ln rows.</numerusform>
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
        <source>It brought the %Ln row(s) that time filters hide.</source>
        <translation>
            <numerusform>It brought the %Ln row that time filters hide.</numerusform>
            <numerusform>It brought the %Ln rows that time filters hide.</numerusform>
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
        <source>Another id has the same code as %Ln row(s) of this run.</source>
        <translation>
            <numerusform>Another id has the same code as %Ln row of this run.</numerusform>
            <numerusform>Another id has the same code as %Ln rows of this run.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pulls had missed %Ln row(s) that this run found. Lengthen the overlap.</source>
        <translation>
            <numerusform>Pulls had missed %Ln row that this run found. Lengthen the overlap.</numerusform>
            <numerusform>Pulls had missed %Ln rows that this run found. Lengthen the overlap.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drift: %Ln row(s) had changed where no pull would see it.</source>
        <translation>
            <numerusform>Drift: %Ln row had changed where no pull would see it.</numerusform>
            <numerusform>Drift: %Ln rows had changed where no pull would see it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) did not arrive, but two unproven reads disagreed, so none is marked deleted.</source>
        <translation>
            <numerusform>%Ln row did not arrive, but two unproven reads disagreed, so it is not marked deleted.</numerusform>
            <numerusform>%Ln rows did not arrive, but two unproven reads disagreed, so none is marked deleted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A second reading found %Ln row(s) that the first had skipped.</source>
        <translation>
            <numerusform>A second reading found %Ln row that the first had skipped.</numerusform>
            <numerusform>A second reading found %Ln rows that the first had skipped.</numerusform>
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
        <source>%1 %Ln more row(s) came or changed while it ran.</source>
        <translation>
            <numerusform>%1 %Ln more row came or changed while it ran.</numerusform>
            <numerusform>%1 %Ln more rows came or changed while it ran.</numerusform>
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
        <source>The source hides %Ln disabled row(s), so a disabling would go unseen.</source>
        <translation>
            <numerusform>The source hides %Ln disabled row, so a disabling would go unseen.</numerusform>
            <numerusform>The source hides %Ln disabled rows, so a disabling would go unseen.</numerusform>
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
        <source>Every window hides %Ln row(s), as happens to those without a date or dated in the future. An init or a validation reads them, and a pull does not.</source>
        <translation>
            <numerusform>Every window hides %Ln row, as happens to those without a date or dated in the future. An init or a validation reads them, and a pull does not.</numerusform>
            <numerusform>Every window hides %Ln rows, as happens to those without a date or dated in the future. An init or a validation reads them, and a pull does not.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ask for %Ln row(s) a page</source>
        <translation>
            <numerusform>Ask for %Ln row a page</numerusform>
            <numerusform>Ask for %Ln rows a page</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No page size is sent, and the source gave the %Ln row(s) that the strategy expects.</source>
        <translation>
            <numerusform>No page size is sent, and the source gave the %Ln row that the strategy expects.</numerusform>
            <numerusform>No page size is sent, and the source gave the %Ln rows that the strategy expects.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same call gave the same %Ln row(s) in the same order twice.</source>
        <translation>
            <numerusform>The same call gave the same %Ln row in the same order twice.</numerusform>
            <numerusform>The same call gave the same %Ln rows in the same order twice.</numerusform>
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
        <source>%Ln problem(s) found, in %1 of at most %2 calls.</source>
        <translation>
            <numerusform>%Ln problem found, in %1 of at most %2 calls.</numerusform>
            <numerusform>%Ln problems found, in %1 of at most %2 calls.</numerusform>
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
        <source>needs %Ln call(s) a run, as often as every %1, which with this strategy&apos;s other schedules does not fit the connection&apos;s budget of %2 a minute</source>
        <translation>
            <numerusform>needs %Ln call a run, as often as every %1, which with this strategy&apos;s other schedules does not fit the connection&apos;s budget of %2 a minute</numerusform>
            <numerusform>needs %Ln calls a run, as often as every %1, which with this strategy&apos;s other schedules does not fit the connection&apos;s budget of %2 a minute</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>needs %Ln call(s) a run, as often as every %1, which does not fit the connection&apos;s budget of %2 a minute</source>
        <translation>
            <numerusform>needs %Ln call a run, as often as every %1, which does not fit the connection&apos;s budget of %2 a minute</numerusform>
            <numerusform>needs %Ln calls a run, as often as every %1, which does not fit the connection&apos;s budget of %2 a minute</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One name cannot serve %Ln definition(s).</source>
        <translation>
            <numerusform>One name cannot serve %Ln definition.</numerusform>
            <numerusform>One name cannot serve %Ln definitions.</numerusform>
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
        <source>The source counted %Ln row(s) more than there are keys. Either rows were deleted meanwhile, or &quot;%1&quot; is not unique.</source>
        <translation>
            <numerusform>The source counted %Ln row more than there are keys. Either rows were deleted meanwhile, or &quot;%1&quot; is not unique.</numerusform>
            <numerusform>The source counted %Ln rows more than there are keys. Either rows were deleted meanwhile, or &quot;%1&quot; is not unique.</numerusform>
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
        <source>&quot;%1&quot; gave no clear answer to %Ln call(s) in a row. %2</source>
        <translation>
            <numerusform>&quot;%1&quot; gave no clear answer to %Ln call in a row. %2</numerusform>
            <numerusform>&quot;%1&quot; gave no clear answer to %Ln calls in a row. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removing &quot;%1&quot; erases its %Ln entry(ies) and its versions.</source>
        <translation>
            <numerusform>Removing &quot;%1&quot; erases its %Ln entry and its versions.</numerusform>
            <numerusform>Removing &quot;%1&quot; erases its %Ln entries and its versions.</numerusform>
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
        <source>Mark %Ln record(s) deleted in the hub, if the source still lacks them.</source>
        <translation>
            <numerusform>Mark %Ln record deleted in the hub, if the source still lacks it.</numerusform>
            <numerusform>Mark %Ln records deleted in the hub, if the source still lacks them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deletion brake holds %Ln deletion(s) until that number is confirmed.</source>
        <translation>
            <numerusform>The deletion brake holds %Ln deletion until that number is confirmed.</numerusform>
            <numerusform>The deletion brake holds %Ln deletions until that number is confirmed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Link %Ln record(s) to rows that the target has, of which %1 are equal and count as sent.</source>
        <translation>
            <numerusform>Link %Ln record to a row that the target has (%1 equal, and counted as sent).</numerusform>
            <numerusform>Link %Ln records to rows that the target has, of which %1 are equal and count as sent.</numerusform>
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
        <source>%Ln row(s) can go only once they can be mapped.</source>
        <translation>
            <numerusform>%Ln row can go only once it can be mapped.</numerusform>
            <numerusform>%Ln rows can go only once they can be mapped.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln difference(s) cannot be repaired from here. Mend the other side, or accept with a note.</source>
        <translation>
            <numerusform>%Ln difference cannot be repaired from here. Mend the other side, or accept with a note.</numerusform>
            <numerusform>%Ln differences cannot be repaired from here. Mend the other side, or accept with a note.</numerusform>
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
        <source>%Ln record(s) change and will be sent again.</source>
        <translation>
            <numerusform>%Ln record changes and will be sent again.</numerusform>
            <numerusform>%Ln records change and will be sent again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) change in the hub.</source>
        <translation>
            <numerusform>%Ln record changes in the hub.</numerusform>
            <numerusform>%Ln records change in the hub.</numerusform>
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
        <source>Skipped %Ln row(s). A row that changes goes again.</source>
        <translation>
            <numerusform>Skipped %Ln row. A row that changes goes again.</numerusform>
            <numerusform>Skipped %Ln rows. A row that changes goes again.</numerusform>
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
        <source>%Ln row(s) will go with the next delivery.</source>
        <translation>
            <numerusform>%Ln row will go with the next delivery.</numerusform>
            <numerusform>%Ln rows will go with the next delivery.</numerusform>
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
        <source>The target has refused or not answered %Ln row(s).</source>
        <translation>
            <numerusform>The target has refused or not answered %Ln row.</numerusform>
            <numerusform>The target has refused or not answered %Ln rows.</numerusform>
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
        <source>Every side was read whole, and %Ln row(s) were compared.</source>
        <translation>
            <numerusform>Every side was read whole, and %Ln row was compared.</numerusform>
            <numerusform>Every side was read whole, and %Ln rows were compared.</numerusform>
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
        <source>%Ln row(s) to mend: %1 pulled, %2 deleted</source>
        <translation>
            <numerusform>%Ln row to mend: %1 pulled, %2 deleted</numerusform>
            <numerusform>%Ln rows to mend: %1 pulled, %2 deleted</numerusform>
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
        <source>One target id cannot be that of %Ln row(s).</source>
        <translation>
            <numerusform>One target id cannot be that of %Ln row.</numerusform>
            <numerusform>One target id cannot be that of %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up to %Ln row(s) in doubt will count as sent. Look in the target first: a row that it lacks is not sent again.</source>
        <translation>
            <numerusform>Up to %Ln row in doubt will count as sent. Look in the target first: a row that it lacks is not sent again.</numerusform>
            <numerusform>Up to %Ln rows in doubt will count as sent. Look in the target first: a row that it lacks is not sent again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For the %Ln row(s) shown:</source>
        <translation>
            <numerusform>For the %Ln row shown:</numerusform>
            <numerusform>For the %Ln rows shown:</numerusform>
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
        <source>%Ln source value(s) given more than once. Keep one row each to save.</source>
        <translation>
            <numerusform>%Ln source value given more than once. Keep one row each to save.</numerusform>
            <numerusform>%Ln source values given more than once. Keep one row each to save.</numerusform>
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
        <source>The target may or may not have %Ln row(s). Look there, and say which in the outbox.</source>
        <translation>
            <numerusform>The target may or may not have %Ln row. Look there, and say so in the outbox.</numerusform>
            <numerusform>The target may or may not have %Ln rows. Look there, and say which in the outbox.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; turned away %Ln call(s) in a row. %2</source>
        <translation>
            <numerusform>&quot;%1&quot; turned away %Ln call in a row. %2</numerusform>
            <numerusform>&quot;%1&quot; turned away %Ln calls in a row. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The other side has %Ln row(s) that the hub has not delivered there. Adopt them, or a delivery may create them again.</source>
        <translation>
            <numerusform>The other side has %Ln row that the hub has not delivered there. Adopt it, or a delivery may create it again.</numerusform>
            <numerusform>The other side has %Ln rows that the hub has not delivered there. Adopt them, or a delivery may create them again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target lacks %Ln delivered row(s). Check its list: the brake holds that many until the number is confirmed.</source>
        <translation>
            <numerusform>The target lacks %Ln delivered row. Check its list: the brake holds that many until the number is confirmed.</numerusform>
            <numerusform>The target lacks %Ln delivered rows. Check its list: the brake holds that many until the number is confirmed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put %Ln record(s) in doubt that the target may have, as a duplicate or under another code.</source>
        <translation>
            <numerusform>Put %Ln record in doubt that the target may have, as a duplicate or under another code.</numerusform>
            <numerusform>Put %Ln records in doubt that the target may have, as a duplicate or under another code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave %Ln row(s) unsent until the partner suggested for each is accepted.</source>
        <translation>
            <numerusform>Leave %Ln row unsent until the partner suggested for it is accepted.</numerusform>
            <numerusform>Leave %Ln rows unsent until the partner suggested for each is accepted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cannot be linked without the target&apos;s ids. Pair their column with TARGET_ID.</source>
        <translation>
            <numerusform>%Ln row cannot be linked without the target&apos;s ids. Pair their column with TARGET_ID.</numerusform>
            <numerusform>%Ln rows cannot be linked without the target&apos;s ids. Pair their column with TARGET_ID.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: the file lacks %Ln stored entry(ies), which only the earlier version keeps.</source>
        <translation>
            <numerusform>%1: the file lacks %Ln stored entry, which only the earlier version keeps.</numerusform>
            <numerusform>%1: the file lacks %Ln stored entries, which only the earlier version keeps.</numerusform>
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
        <source>The budget is %Ln call(s) a minute.</source>
        <translation>
            <numerusform>The budget is %Ln call a minute.</numerusform>
            <numerusform>The budget is %Ln calls a minute.</numerusform>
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
        <source>%Ln day(s) in a row had no unfinished read and no drift, up to %1.</source>
        <translation>
            <numerusform>%Ln day had no unfinished read and no drift, up to %1.</numerusform>
            <numerusform>%Ln days in a row had no unfinished read and no drift, up to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln scheduled run(s) were under way.</source>
        <translation>
            <numerusform>%Ln scheduled run was under way.</numerusform>
            <numerusform>%Ln scheduled runs were under way.</numerusform>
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
        <source>Yet %1 of %Ln sampled row(s), such as %2, differ from the hub, and no pull&apos;s window holds them.</source>
        <translation>
            <numerusform>Yet %1 of %Ln sampled row, such as %2, differ from the hub, and no pull&apos;s window holds them.</numerusform>
            <numerusform>Yet %1 of %Ln sampled rows, such as %2, differ from the hub, and no pull&apos;s window holds them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yet the source counts %Ln row(s) more than the hub, and no pull&apos;s window holds them.</source>
        <translation>
            <numerusform>Yet the source counts %Ln row more than the hub, and no pull&apos;s window holds them.</numerusform>
            <numerusform>Yet the source counts %Ln rows more than the hub, and no pull&apos;s window holds them.</numerusform>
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
        <source>Resumed %Ln request(s). The next delivery tries each with one call.</source>
        <translation>
            <numerusform>Resumed %Ln request. The next delivery tries it with one call.</numerusform>
            <numerusform>Resumed %Ln requests. The next delivery tries each with one call.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An unanswered call may yet put an older state over %Ln row(s), so the next delivery sends them once more.</source>
        <translation>
            <numerusform>An unanswered call may yet put an older state over %Ln row, so the next delivery sends it once more.</numerusform>
            <numerusform>An unanswered call may yet put an older state over %Ln rows, so the next delivery sends them once more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The change brake holds %Ln row(s), and not %1.</source>
        <translation>
            <numerusform>The change brake holds %Ln row, and not %1.</numerusform>
            <numerusform>The change brake holds %Ln rows, and not %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The change brake holds %Ln row(s) until a person approves its plan.</source>
        <translation>
            <numerusform>The change brake holds %Ln row until a person approves its plan.</numerusform>
            <numerusform>The change brake holds %Ln rows until a person approves its plan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hub and its backups hold %Ln credential(s) in clear (%1).</source>
        <translation>
            <numerusform>The hub and its backups hold %Ln credential in clear (%1).</numerusform>
            <numerusform>The hub and its backups hold %Ln credentials in clear (%1).</numerusform>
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
        <source>%1 The change brake would hold %Ln row(s).</source>
        <translation>
            <numerusform>%1 The change brake would hold %Ln row.</numerusform>
            <numerusform>%1 The change brake would hold %Ln rows.</numerusform>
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
        <source>The target was confirmed as the same, but has only %1 of the %Ln delivered row(s) under their ids. Nothing was sent.</source>
        <translation>
            <numerusform>The target was confirmed as the same, but has only %1 of the %Ln delivered row under their ids. Nothing was sent.</numerusform>
            <numerusform>The target was confirmed as the same, but has only %1 of the %Ln delivered rows under their ids. Nothing was sent.</numerusform>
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
        <source>Slowed down by the call limit: about %Ln call(s) a minute.</source>
        <translation>
            <numerusform>Slowed down by the call limit: about %Ln call a minute.</numerusform>
            <numerusform>Slowed down by the call limit: about %Ln calls a minute.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %Ln question(s) could not be answered.</source>
        <translation>
            <numerusform>%1 %Ln question could not be answered.</numerusform>
            <numerusform>%1 %Ln questions could not be answered.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The source gives at most %Ln row(s) for one query.</source>
        <translation>
            <numerusform>The source gives at most %Ln row for one query.</numerusform>
            <numerusform>The source gives at most %Ln rows for one query.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed row(s) were stamped before this pull&apos;s window. Either the source&apos;s time zone is not %1, its clock is slow, or it commits late. Pulls read a day further back while that lasts.</source>
        <translation>
            <numerusform>%Ln changed row was stamped before this pull&apos;s window. Either the source&apos;s time zone is not %1, its clock is slow, or it commits late. Pulls read a day further back while that lasts.</numerusform>
            <numerusform>%Ln changed rows were stamped before this pull&apos;s window. Either the source&apos;s time zone is not %1, its clock is slow, or it commits late. Pulls read a day further back while that lasts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reading again, to be sure of %Ln missing or older row(s).</source>
        <translation>
            <numerusform>Reading again, to be sure of %Ln missing or older row.</numerusform>
            <numerusform>Reading again, to be sure of %Ln missing or older rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s), such as the id %1, came older than the hub has them, and were not stored. If the source has really gone back, a validation takes them.</source>
        <translation>
            <numerusform>%Ln row, with the id %1, came older than the hub has it, and was not stored. If the source has really gone back, a validation takes it.</numerusform>
            <numerusform>%Ln rows, such as the id %1, came older than the hub has them, and were not stored. If the source has really gone back, a validation takes them.</numerusform>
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
        <source>%Ln row(s) went back to an older version, which the source gave in two reads. If it was a replica that lags, validate again once it has caught up.</source>
        <translation>
            <numerusform>%Ln row went back to an older version, which the source gave in two reads. If it was a replica that lags, validate again once it has caught up.</numerusform>
            <numerusform>%Ln rows went back to an older version, which the source gave in two reads. If it was a replica that lags, validate again once it has caught up.</numerusform>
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
        <source>Probe makes at most %Ln read-only call(s) to see what the API really does with the time window, pages, order, its clock, and disabled or undated rows.</source>
        <translation>
            <numerusform>Probe makes at most %Ln read-only call to see what the API really does with the time window, pages, order, its clock, and disabled or undated rows.</numerusform>
            <numerusform>Probe makes at most %Ln read-only calls to see what the API really does with the time window, pages, order, its clock, and disabled or undated rows.</numerusform>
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
