<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>stakeout::ArchivePane</name>
    <message>
        <source>Parts of the archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Videos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracklets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed files (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::CamerasTab</name>
    <message>
        <source>Set zone and clock…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Videos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones and lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times of %1 are shown in this zone. The offset is added to them: give 90 for a clock that ran a minute and a half slow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::CanvasActions</name>
    <message>
        <source>Drag onto the canvas, or click to add (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Same Thing Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join Selected Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo Query Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo Query Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tidy Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join Nodes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::ChipGroup</name>
    <message>
        <source>Click to remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::ClassPalette</name>
    <message>
        <source>Palette</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::ClipTile</name>
    <message>
        <source>Relevant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Irrelevant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relevant (R)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Irrelevant (X)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unmarked</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::CoverageDialog</name>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Videos with no known start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 videos. Limits by date and time cannot be trusted for them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaps: %1 · %2 recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terms that the archive lacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph asks for it, but nothing in the archive has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partly searched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 searched, of the archive&apos;s %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty answer says nothing about what is listed here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::DetailsPane</name>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The probability of every node and edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why was this missed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few of the things that the graph asks for were detected at that moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the best match at that moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not missed: it is return %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its weakest factor is “%1”, at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why this score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken as the cause: track %1 (%2), %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a bystander</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores and methods are hidden while you judge.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::EdgeInspector</name>
    <message>
        <source>Close together, measured in body sizes. With “later”: near where the first was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well apart. With “later”: away from where the first was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One thing at two instants, even across a broken track. Both must be of one kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first goes the way that the second has just gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first takes the second along.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second comes after the first, within a window of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Identity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap the first node and the second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse Edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>same instant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Relations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least time between the nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most time between the nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for at least</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::EvaluationCommands</name>
    <message>
        <source>Evaluations (*.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load True Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events (*.csv *.csv.gz);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Evaluation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Load true events…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mark the top k from true events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge &amp;blind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the top k of every ranking, pooled and shuffled, with scores hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the chosen ranking did not find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Disagreements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moments that people marked differently</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save in the archive…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a &amp;file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading true events</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Loaded %n true event(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Blind judging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Evaluation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query, the rankings and what judged them are kept under a new name, so that the figures can be reproduced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>evaluation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the evaluation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the evaluation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive no longer has the evaluation “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::EvaluationPane</name>
    <message>
        <source>Judge by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much a return must overlap a true event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>10% rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>50% rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures of each ranking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1–%2%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P@k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision among the judged returns of the top k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wilson&apos;s interval for the precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits among the judged returns of the top k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average precision: the area under the curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within the top %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AP, unmarked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without the marked returns and their events, so that refining gets no credit for what it was told</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of the top returns count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k = </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figures are hidden until the blind judging is finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blind marks only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True events: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved evaluation “%1”, of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to evaluate until a query has returns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Against %n true event(s). Every return is a hit or a miss.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Against %n moment(s) marked relevant. Unmarked returns count neither way, so recall is only of what is known.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stakeout::Evaluator</name>
    <message>
        <source>refined on the marks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::EventMarker</name>
    <message>
        <source>Drag a box around the event. I and O set its start and end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::Exporter</name>
    <message>
        <source>Those marked relevant (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return %1 alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 in the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All in the list (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export returns…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clips, a report, tables and a manifest to hand over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export all trac&amp;ks…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a folder with a report, the returns and marks as CSV and JSON, and a manifest with the SHA-256 of every source and clip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clips, as recorded and with boxes drawn in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;All of the query&apos;s marks, not only those on these returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list changed, so nothing was exported. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the New Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported. The report is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote the tracks to %1, and the list of their videos to %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::FailuresTab</name>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop listing these files in Coverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::FootageIntake</name>
    <message>
        <source>Neural network where available (best)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion (finds only what moves)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YOLOX models (*.onnx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find and track what moves in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Find and track what moves in %n file(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Ingest Footage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new tracks replace the old ones, and marks are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The footage stays where it is, and you can work meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From each file&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera&apos;s, or else UTC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ingest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download a Model?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The neural network needs %1 (%2, licensed under %3). It would be downloaded once, from

%4

and kept as %5. No footage leaves this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use &amp;motion instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ingesting footage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no timestamps. How fast do its frames follow? Every speed and time that search sees depends on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Ingest %n file(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stakeout::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::GoToDialog</name>
    <message>
        <source>Go to a camera and time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This archive has no videos yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was recorded then. The nearest footage is at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 from its start</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::GraphCanvas</name>
    <message>
        <source>Query graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag one node onto another to join them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the + to another node, or to a free place for the same thing later</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::GridPage</name>
    <message>
        <source>Previous clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clips %1 to %2, unmarked first · %3 marked · R relevant, X irrelevant</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Considered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::Intake</name>
    <message>
        <source>Stakeout archives (*.stakeout);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ingest Footage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge Archives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New archive…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open archive…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ingest footage…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find and track what moves in videos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import &amp;tracks…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add tracks that another program made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Merge archives into this one…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the &amp;demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to Keep the New Archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is read-only. Open a copy to add to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking at the files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merging archives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building the demo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::Job</name>
    <message>
        <source>Out of memory. Close other programs, or work on less at once.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::LinePlot</name>
    <message>
        <source>Plot of %1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::MainWindow</name>
    <message>
        <source>Stakeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – Stakeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This archive is read-only. You can search it and play returns, but not mark them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n camera(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n video(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Open an archive first, and then the query.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has not finished. Quitting stops it, and keeps what is done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::Marker</name>
    <message>
        <source>Every return in the list is marked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Relevant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark as relevant and move on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Irrelevant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark as irrelevant and move on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear my mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N&amp;ote…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a note on the mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;do mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next un&amp;marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked as a relevant event. Evaluate lists it among the misses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive is read-only, so marks cannot be kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note is kept with your mark on return %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as &amp;relevant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as &amp;irrelevant</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::NodeInspector</name>
    <message>
        <source>Conditions on the node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels and looks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class: a broad one, or a narrower one from the archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the thing stays, and its lasting attributes, zones and absences hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A label that came with the tracks. Type a|b to ask for either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>like the example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To find things like one that you see, click its box in the player and choose “Looks like this”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a zone or line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet. Draw zones and lines on a camera&apos;s picture in the player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Absence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Attributes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other thing of this class may be near</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Class</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::NoticeBar</name>
    <message>
        <source>Notices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::Player</name>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the footage…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  ·  frame %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play backwards, faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play forwards, faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back 5 seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward 5 seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous node&apos;s instant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next node&apos;s instant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop the return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom to the action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More player commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the other tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a camera and time…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the span here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the span here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark a missed event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why was this missed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a query from the chosen tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw zones and lines</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::PlayerLink</name>
    <message>
        <source>The trimmed span is kept with your mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trimmed span is kept only if it overlaps the current return. Shift+M marks any other moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This track has no appearance to compare: it was imported, not ingested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a graph that can be searched for first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::PlayerPane</name>
    <message>
        <source>Choose a return to play it, or press Ctrl+G to open a camera.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::PrecisionStrip</name>
    <message>
        <source>These include the returns that taught the learner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P@%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of relevant returns among the marked ones of the top %1. Unmarked and disputed returns count neither way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision at %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::QueryDocument</name>
    <message>
        <source>Replace Query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::QueryEditor</name>
    <message>
        <source>New Query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Templates and Saved Queries…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Templates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Query in Archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Query File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Query as File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unnamed query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query&apos;s name. Marks are kept under it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Query files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Query as File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Query File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queries (*.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Look</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::QueryGallery</name>
    <message>
        <source>saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Templates and Saved Queries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find by name or description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::QueryInspector</name>
    <message>
        <source>Settings of the query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where and when</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All cameras</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Cameras</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit the days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit the time of day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In each camera&apos;s time zone. The span may pass midnight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earliest time of day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latest time of day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this query is for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Padding before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Padding after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Padding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Padding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>before and</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nodes that a return&apos;s box surrounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node that each return is about. With none chosen, search picks one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Subject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box around</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Time of Day</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::QueryKeeper</name>
    <message>
        <source>Rename Query</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n mark(s). Move them to “%2”, or leave them and start afresh?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Move the marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Leave them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive is read-only. Save the query as a file instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive already has a query called “%1”. Replace its graph?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query and its marks are kept under this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved “%1” in the archive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Query %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::ReadBack</name>
    <message>
        <source>The query in words</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::RefineControl</name>
    <message>
        <source>Re&amp;fine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn from the marks and rank again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use refinement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch between the refined ranking and the graph&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset refinement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget the rounds and what was learned. The marks stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark a few returns first: R for relevant, X for irrelevant.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::RefinePane</name>
    <message>
        <source>Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“Top 20” includes the returns that taught the learner. “New” counts only those that were unmarked when the round offered them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default learner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BP-MIL network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-class SVM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision by round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top 20</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph alone ranks. Mark some clips, then press Refine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The learner that was saved with the query ranks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1 learned from %2 relevant and %3 irrelevant marks. Relevant so far: %4 in its top 20, and %5 among the new returns.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::ReturnsList</name>
    <message>
        <source>Returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No return passes the filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been found so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches. Loosen the graph, or open Coverage to see what the archive lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::ReturnsModel</name>
    <message>
        <source>%1, frames %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>score %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::ReturnsPane</name>
    <message>
        <source>Search &amp;again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Coverage…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording gaps, failed files and missing attributes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refined returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search took %1 ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 found so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top %1 · %2 searched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 found · %2 searched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not final: these are the best so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not final: the search was stopped. F5 runs it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even the best return is weak. This may not have happened here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive has no: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that failed to ingest: %1. See Coverage.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::ReviewGrid</name>
    <message>
        <source>Review grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no returns to review.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::Searcher</name>
    <message>
        <source>The search was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive has no footage yet. Drop videos or track files on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw what happened on the canvas, or start from a template. Returns appear here as you draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing the archive for search…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive is not ready for search. Press F5 to prepare it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::SecondsField</name>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::Session</name>
    <message>
        <source>Cancelled. What was finished is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing the archive for search</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::ShortcutSheet</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::TaskBar</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::TaskQueue</name>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tasks waiting: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::Text</name>
    <message>
        <source>The archive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zone to show its times in, such as Europe/Paris.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds to add to its clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2: time zone %3, clock corrected by %L1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a camera&apos;s time zone, or correct its clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, %1 s left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  %1.  score %2  %3  from %4 s to %5 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to put the demo&apos;s archive and video.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the returns of a few templates instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The demo&apos;s archive is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a small archive to try, and open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A query file, or the name of a template or saved query.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An events.csv to judge by. Without it, marks are the judge, or else the archive&apos;s true events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the true events, if it is not the query&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hit overlaps a tenth of each, or over half of the union.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge by blind marks alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also give the precision at this k.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON, with the precision-recall curve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --truth or --blind, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing judges “%1”. Mark some of its returns, or give --truth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no events named “%2”. Give one of these with --activity: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n event(s) lie in videos that the archive lacks, and count as missed.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>These marks also taught the ranking, so they flatter it. Judge by --truth or --blind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  AP %1, recall %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  P%1 unknown: none is marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  P%1 %2 of %3 judged (95% interval %4 to %5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 returns, judged by true events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 returns, judged by marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  AP %1 under the 50% rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>  People disagree in %n case(s), which count for nothing.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The unmarked returns alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure a query against marks or true events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive to search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new or empty folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the best K returns (10).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export these returns, such as 1,4,7-9.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export only returns that are marked relevant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds to keep before and after each return (1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write only the report, the tables and the manifest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include the query&apos;s marks on other returns too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --top or --ranks, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no return %1: the query has only %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of these returns is marked relevant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query has no returns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--ranks: “%1” is not a rank or a range such as 7-9.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export returns as clips, a report and a manifest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracks as csv or mot, the list of videos, or the true events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the video of this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only tracks of this class, such as person.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file to write, in place of standard output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also write the videos.csv that goes with the tracks, to this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write an archive&apos;s tracks as CSV or MOT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive, which is created if absent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track files, folders of them, or true events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layout, if it is not recognised.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A videos.csv that describes the videos.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The footage that the tracks belong to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another name for the video.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zone of the start times, such as Europe/Paris.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AVA&apos;s label map (.pbtxt).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace videos of the same name. Marks are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --videos or --video, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add tracks or detections from files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what an archive holds, and what it lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Videos, folders of videos, or folders of numbered images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“motion”, or a YOLOX model in ONNX. The default is YOLOX-S, downloaded on first use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the motion detector if YOLOX-S is not cached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera. The default comes from each file&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When each camera&apos;s first file starts, as 2024-03-11T11:20:00; the rest follow it. UTC, unless it has an offset or --time-zone is given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cameras&apos; time zone, such as Europe/London, for --start and times in file names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame rate of images and raw streams.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track known videos again. Their marks are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refine the motion detector&apos;s outlines by SPCPE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The default is one for each core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--start: “%1” is not a date and time. Write it as 2024-03-11T11:20:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detect and track what is in footage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The results could not be written. Check that the disk has room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search surveillance video by activity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. What was finished is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of memory. Split the input, or use a machine with more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A CSV file: video,start_frame,end_frame,x,y,w,h,relevant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose marks these are. By default, yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked under &quot;%4&quot;: %L1 relevant, %L2 irrelevant. Earlier marks replaced: %L3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store verdicts on returns from a CSV file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archives to copy into it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy archives into one, with their marks and queries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A template, saved query or query file to start with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the workstation. This is the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files and folders to look in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find footage that has moved, by its content.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The names of the videos.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not ask first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was removed. Answer y, or give --yes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln video(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Remove videos, with their tracks and marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spanning tree from &quot;%1&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2  %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in the archive has: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search was stopped. These are the best returns so far, and are not final.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even the best return is weak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive to search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A query file, or the name of a template or saved query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the spanning tree, and how many candidates each step kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n return(s) from %1 hours of footage, in %2 ms.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Rank the moments that match a query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many returns to give (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exact search, the paper&apos;s, or one of its baselines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ablation: do not join broken tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ablation: use hand-set rules for the learned concepts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-rank from the query&apos;s marks, and from what it was saved with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refine with this learner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many cores to use (all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This query has learned from marks. Add --refine to use that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Area under PR curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An archive (.stakeout), a track file, or a folder such as VIRAT&apos;s annotations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tracker&apos;s output for the same videos. Without it, one is simulated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An events.csv, if the annotations hold no events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row to print. Repeat it for more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare every method on an annotated set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The video&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it starts by its camera&apos;s clock, such as &quot;2018-03-05 13:10:00&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera that it belongs to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: camera %2, starts %3 UTC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: camera %2, start unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a video&apos;s start time or camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zone&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From 0 to 1 across the picture, such as &quot;0,0.5 1,0.5&quot;. Two make a line, and more an area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either --points or --remove.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera &quot;%1&quot; has no zone &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write each point as x,y with both from 0 to 1, and put spaces between the points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw or remove a zone or line on a camera&apos;s picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: there is no such archive. Check the name, or make one with import or ingest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time zone. Give a name such as Europe/Paris.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A zone needs a name, and two points for a line or more for an area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk is full. What was finished is kept; make room and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk could not be read or written. What was finished is kept; check that the disk is connected and has room, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the archive is read-only. Work on a copy, or ask for permission to write it and its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program has kept the archive locked. Try again when it has finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a Stakeout archive. It was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the archive is damaged. Restore it from a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be opened. Check that its folder exists and that you may use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A temporary file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mark needs a named query. Save the query first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A query needs a name to be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is not free. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this is not a Stakeout archive. It was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3: this archive is from a newer release (format %1; this release reads up to %2). It was left as it is. Update Stakeout to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The video &quot;%1&quot; cannot be stored without a name and a frame rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track &quot;%1&quot; of &quot;%2&quot; cannot be stored: it needs a name of its own, a class, and boxes of finite size on rising frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another frame rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another picture size or length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other footage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another start time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already has a video named &quot;%2&quot;, with %3. Give the new one another name, or use --replace; marks are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A return, event or mark lacks its video, frames or box: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a saved evaluation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer release saved this evaluation. Update Stakeout to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Choose another place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than 256 MB, too large for a saved evaluation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a saved evaluation: %2 at byte %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this query has learned is damaged, or is from a newer Stakeout. Remove “learner” from its file, or reset Refine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sliding windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label maps beside %1 disagree. Choose one with --labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>second must be from 0 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AVA&apos;s corners run from 0 to 1. Check the format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a label map. It should hold entries like: item { name: &quot;sit&quot; id: 11 }</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The results could not be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the XML is damaged (%1). Export it from CVAT again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a CVAT export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, but must be a number from %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a whole CVAT project. Export each of its tasks on its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2: shapes that are not boxes were left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; could have the day or the month first. Write it like 2018-03-05 13:10:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date and time. Write it like 2018-03-05 13:10:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>end_frame comes before start_frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>relevant is &quot;%1&quot;, but must be 1 or 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a valid KPF record (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the line is longer than 1 MiB. Check that this is the right file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the activity needs a timespan in frames (tsr0).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>geometry needs a track (id1), a frame (ts0) and four corners (g0).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no types file beside it, so its tracks are objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 is &quot;%3&quot;, but must be a number from %4 to %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no format &quot;%1&quot;. Choose from: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A temporary file in %1 could not be used: %2. Make room there and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header lacks these columns: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header has two columns for &quot;%1&quot;. Remove or rename one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quotation mark is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the row has more fields than the header. Put quotation marks around any value that holds the separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing. Fill it in, or remove the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a plain number. Write it like 1234.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, but must be a whole number from %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name &quot;%2&quot; is longer than %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not UTF-8 text. Save the file as CSV (UTF-8).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the box has a negative width or height. Correct it, or remove the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the box lies beyond %1 pixels. Correct it, or remove the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a text file. If it is a spreadsheet, save it as CSV (UTF-8).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cut off or damaged. Copy or compress it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>track &quot;%1&quot; of &quot;%2&quot; already has another box on this frame, at line %3. Remove one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than %1 different classes. Check the order of the columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one video has more than %1 boxes. Split it into several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fps must be from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed twice, with different values. Remove one row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The video &quot;%1&quot; lasts more than 230 days. Check its frame rate, and remove it or import it in parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No temporary file could be made for the index of %1: %2. Set TMPDIR to a folder with room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index of %1 is damaged. Drop its table index_stretches with sqlite3, and it will be rebuilt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FFmpeg cannot decode the video in %1. Export it from the recorder as H.264.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video needs FFmpeg&apos;s libraries. Install them. (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no timestamps. Give its frame rate (--fps).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cut off: its last %2 s are missing. The rest is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has damaged packets (%2). What decodes is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timestamps of %1 have jumps (%2). Time is counted straight on across them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hashing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read. Check that it is there, and its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No frame of %1 can be decoded: it is damaged, or larger than 16,000 × 16,000 pixels. Export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no video.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indexing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has more than %L2 frames. Split it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged, first at about %2 s. What decodes is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be written (%2). Check the folder, and that the disk has room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be copied (%2). Check that the disk has room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no pictures from frame %2 on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be read to the end of the clip. Check the disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read. Check its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a video that can be read (%2). If it is a playlist, give the files that it lists; otherwise export it from the recorder again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no PNG, JPEG, TIFF, BMP, PGM or PPM images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no video file at %1. If it has moved, relink it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FFmpeg cannot convert this video&apos;s pixels. Export it from the recorder as H.264.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The footage has no picture here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (cause)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No frame of %1 can be decoded. Copy it from the recorder again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The detector %1 is not a readable file of at most 1 GB. Give “motion” or the path of a YOLOX model in ONNX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenVINO, which runs %1, cannot be loaded. Run “packaging/setup.sh build”, or use the motion detector. (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an ONNX model that OpenVINO can read. If it is cut off, copy it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it takes %1 and gives %2, where YOLOX takes, for example, 1×3×640×640 and gives 1×8400×85</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not give 85 values for each cell of its grids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it gives boxes in pixels or raw scores, not offsets on its grids and probabilities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a YOLOX model for COCO&apos;s 80 classes: %2. To use another detector, run it yourself and give its boxes to “stakeout import”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be downloaded (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What %1 sent is not %2: its SHA-256 differs, so it was discarded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be saved as %2 (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1 of %2 has over %3 detections, too many to track. Drop the weakest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The detections have over %1 classes. Check the class column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An example can have at most %1 tracks. Pick the ones that matter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause, and pick the tracks that make up the example.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 later</source>
        <comment>a node&apos;s name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: this is not JSON (%3). Check the commas, quotes and brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected keys and values in curly brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is given twice. Keep one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not known here. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected text in double quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is missing. Add it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a number from %1 to %2, without quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This list can hold at most %1 entries, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected two numbers in square brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is empty. Fill it in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node is named “%1”. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A window needs the relation “later”. Add that, or remove the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a date such as 2024-03-31.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a time of day from 00:00 to 23:59:59.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another node is named “%1”. Give each its own name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large to be a query. The limit is 4 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This query was saved by a newer Stakeout. Update Stakeout to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query %1 cannot be opened: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query could not be saved as %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>near</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not near</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>same entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>carries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a person</source>
        <comment>after near</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the person</source>
        <comment>after near</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a vehicle</source>
        <comment>after near</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the vehicle</source>
        <comment>after near</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object</source>
        <comment>after near</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the object</source>
        <comment>after near</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not near %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wearing a %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>labelled %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 later, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>near %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>following %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>carrying %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>near the same spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>somewhere else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>near where %1 was</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not near where %1 was</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seen %1 after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no template named “%1”. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query is empty. Add a person, a vehicle or an object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edge leads to a node that is gone. Delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edge joins %1 to itself. Use two nodes for two instants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node %1 needs a name of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node %1 needs a class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The duration of %1 must be between 0 and 3600 seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be %2 and %3 at once. Use two nodes for two instants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be both near and not near. Keep one of the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are different kinds of thing, so they cannot be the same entity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are the same entity, which cannot follow or carry itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time between %1 must be between 0 and 3600 seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time window between %1 ends before it begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edge between %1 has a duration but no relation that lasts, such as near.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are the same entity at the same instant. Make one later, or use one node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The times of %1 contradict each other. An edge without “later” means the same instant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing connects %1 to the rest of the graph. Add an edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The subject or the box names a node that is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The padding must be between 0 and 3600 seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last day to search comes before the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A query can have at most %1 nodes, not %2. Split it into smaller ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>white</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>purple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>brown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>until %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>since %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entering “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leaving “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crossing “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crossing “%1” forwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crossing “%1” backwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&#xa0;min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&#xa0;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on %1 cameras</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on camera %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>between %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lasts long enough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing else near</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>different things</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>like the example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no %1 near</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretches of time that their bounds allow</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Stretches read, under %n threshold(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Instants that match &quot;%1&quot; and its part of the tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instants checked on the full graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scene is scripted for &quot;%1&quot;. Choose from: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The learned concepts do not fit this version of Stakeout. Train them again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>appearing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Really arrives: not at the picture&apos;s border, the recording&apos;s start or a broken track.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disappearing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Really vanishes: not at the picture&apos;s border, the recording&apos;s end or a broken track.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>appearing beside something</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comes out of something larger, such as a vehicle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disappearing beside something</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes into something larger, such as a vehicle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>small</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small for its class at that place in the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large for its class at that place in the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stationary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays where it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes somewhere, at any speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs, or drives well above the pace of a car park.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begins to move after standing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comes to a stand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changing speed suddenly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loses or gains speed faster than ordinary driving does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns either way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turning left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns to its own left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turning right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns to its own right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turning around</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns until it heads back the way it came.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>swerving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes direction abruptly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heading left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves towards the left of the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heading right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves towards the right of the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heading up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves towards the top of the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heading down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves towards the bottom of the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in company</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps company with someone, as people do who talk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The learned concepts are damaged. Train them again, or go back to the shipped ones with &quot;stakeout train --reset&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Painting the generated video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STAKEOUT_SAMPLE_VIDEO names %1, which is not a file. Correct it, or unset it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 cannot be made. Choose another place for the demo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The demo has only its generated video. For real footage too, install opencv-doc or name a video in STAKEOUT_SAMPLE_VIDEO.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  ·  %2  ·  frame %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracks only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unmarked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relevant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Irrelevant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, frames %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With boxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxes and scores were worked out by software, and can be wrong. To check that the files are unchanged, run “sha256sum -c SHA256SUMS” in this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %1 returns have stills.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The videos of return %1 have changed. Search again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The footage %1 is missing. Relink it, or export without clips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed since it was tracked. Relink the original, or ingest it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already there. Give a new or empty folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hashing the footage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be written in %1. Choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be made (%2). Choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A MOT file holds one video, and this archive has %1. Choose one with --video, such as &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the archive itself. Export to another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storing tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln video(s). Tracklets: %L1. Boxes: %L2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The archive already had %Ln video(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>True events: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2: rows of &quot;%3&quot; that repeat another exactly were stored once: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 Other videos like it: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tracks of &quot;%3&quot; assume %1 frames a second, but it has %2. Frame numbers are kept, and timed at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tracks of &quot;%5&quot; assume a picture of %1x%2, but it is %3x%4. The boxes are kept as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tracks of &quot;%3&quot; run to frame %1, past its last frame, %2. Every box is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not give a frame rate. Add --fps N, --videos videos.csv or --video FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has tracks for &quot;%2&quot;, which %3 does not list. Add a row for it, or give --fps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3: &quot;%4&quot; runs to frame %1, which at %2 frames a second is more than 7 days. Check the frame numbers and the rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: another of the files also has tracks for &quot;%2&quot;. Import one of them, or each under its own --name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--video and --name are for the tracks of one video, but there are %1 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed and has no tracks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no track files that Stakeout recognises. Name the files, and give --format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of these files holds tracks. Name the file with the boxes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not laid out as any track file that Stakeout recognises. Say what it is with --format: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build has no OpenVINO to run %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has not been downloaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading the %1 detector (%2 MB, %3) from %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Using the motion detector, which finds only what moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is read-only. Ingest into a copy of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be analysed (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed since it was ingested as “%2”. Use --replace to track it again, or rename it to keep both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other content is already called “%1”, so %2 becomes “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is already in the archive as “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is already in the archive as “%1”, with tracks from %2. Use --replace to track it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Videos ingested: %1 (tracklets: %2). Skipped: %3. Failed: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a time zone. Give a name such as Europe/London.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ingesting %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file or folder %1. Check the path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no videos and no numbered images. If its videos have an unusual ending, give the files themselves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the archive has no video named &quot;%1&quot;. No marks were stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has another time zone or clock offset for the camera &quot;%2&quot;. Those of %3 are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 draws the zone &quot;%2&quot; of &quot;%3&quot; differently. That of %4 is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merged videos: %L1, marks: %L2, queries: %L3. Videos already in the archive: %L4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merging %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 more; --json lists them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Videos: %L1 (%L2 hours)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracklets: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxes: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True events: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln video(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clock corrected by %L1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracks made by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved queries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed or damaged files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing footage, which &quot;stakeout relink&quot; can look for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, query &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no video called “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That track is no longer in %1. Search again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mark on “%1” has anything to teach, so the order is the graph&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulating a tracker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No true event of %1 is named after a template. Give an events.csv with --truth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” lacks true events or a template. Choose from: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No temporary folder could be made: %1. Set TMPDIR to a folder with room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table I: annotated boxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table II: the same boxes with simulated tracker noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table II: tracked boxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no video named &quot;%2&quot;. &quot;stakeout export ARCHIVE --format videos&quot; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no camera named &quot;%2&quot;. &quot;stakeout info&quot; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot; from the archive?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %L1 videos from the archive?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln mark(s) would be lost for good. The footage is not touched.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Removing videos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No footage is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Videos relinked: %L1. Still missing: %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> frames a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper&apos;s search (paper)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand-set thresholds (msgm)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bag of words (bow)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact search (hpsm)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw what happened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a person, a vehicle or an object here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from a Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 into the video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 assumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the &amp;desktop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the &amp;layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Stakeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stakeout %1 searches surveillance video by activity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Stakeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release to join the two nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to another node, or to a free place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release to add the same thing later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>same time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>root, %1 kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the subject of each return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return %1. Click to play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to trim</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::TrackIntake</name>
    <message>
        <source>Importing tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in %1 says how fast its frames follow. Give the rate, or choose the footage or the videos.csv that goes with the tracks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a &amp;file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Footage or videos.csv</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace Tracks?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replacing keeps the marks, but not the old tracks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::TrackPicker</name>
    <message>
        <source>Looks like this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the selected node match things that look like this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a graph of what these tracks do around this moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of up to 3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::TrackletsTab</name>
    <message>
        <source>All videos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracklets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 tracklets, %3 boxes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::VideoView</name>
    <message>
        <source>Video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracks only</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::VideosTab</name>
    <message>
        <source>Tracklets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the camera or the start time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ingest again…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find moved footage by its content</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where Is the Footage Now?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by video or camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Videos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×%2, %3 fps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracks from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracks only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Footage missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read in part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Give the start as the camera&apos;s own clock showed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Move %n video(s) to a camera.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>New start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 2024-05-17 14:30:00. Empty leaves it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removing videos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from the Archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for the footage</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::WelcomePage</name>
    <message>
        <source>Stakeout finds and tracks the people, vehicles and objects in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From CSV, MOT, KPF, VIRAT, CVAT, VIAME, VATIC or AVA files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One file holds the tracks, your queries and your marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small archive to try things on. It needs no download.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent archives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no footage yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search video by what happens in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work is under way. You can search as soon as the first video is in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First add some footage: drop videos, track files or an archive on this window.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::Workspace</name>
    <message>
        <source>&amp;Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a query and see its returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play and mark returns in a large player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark twenty clips at a time, and refine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Evaluate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure and compare rankings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cameras, videos and tracklets</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stakeout::ZoneEditor</name>
    <message>
        <source>Draw an area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse the line&apos;s direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click each corner and press Enter, or drag a rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click both ends. The arrow shows which way is forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a zone or its corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>zone %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No zones yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a zone</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>templates</name>
    <message>
        <source>An object stands for half a minute with nobody near.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vehicle changes speed suddenly, or swerves, right beside another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A person in red and one in green meet over a bag, then go to a blue car, which drives away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One person plays an instrument while two more play, sing or dance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One vehicle follows another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A standing vehicle moves off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A moving vehicle comes to a stand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One person talks while two more listen or talk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three or more people dance at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vehicle stops, someone gets out, and it drives on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vehicle follows another, and then someone gets out of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vehicle follows another, then stops and waits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three or more people keep company.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One person carries an object, and soon another carries it away without them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two people hug, and then they kiss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A person stays around one spot for a minute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two or more people keep company.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A person puts an object into a vehicle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A person takes an object out of a vehicle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A person is near a vehicle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A person gets out of a vehicle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A person gets into a vehicle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vehicle stops, someone gets in, and it drives on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vehicle drives fast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vehicle stops, waits with nobody at it, and drives on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vehicle turns left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vehicle turns right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two people put an object into a vehicle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two people take an object out of a vehicle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vehicle turns and heads back the way it came.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
