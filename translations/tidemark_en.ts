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
</TS>
