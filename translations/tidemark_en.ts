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
        <source>Slowed down after the source answered 429: about %Ln call(s) a minute.</source>
        <translation>
            <numerusform>Slowed down after the source answered 429: about %Ln call a minute.</numerusform>
            <numerusform>Slowed down after the source answered 429: about %Ln calls a minute.</numerusform>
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
        <source>Reading again, to be sure of %Ln missing row(s).</source>
        <translation>
            <numerusform>Reading again, to be sure of %Ln missing row.</numerusform>
            <numerusform>Reading again, to be sure of %Ln missing rows.</numerusform>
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
    <name>tidemark::ui::ThroughputChart</name>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1
%Ln row(s)</source>
        <translation>
            <numerusform>%1
%Ln row</numerusform>
            <numerusform>%1
%Ln rows</numerusform>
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
