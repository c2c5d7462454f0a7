<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>stakeout::ui::ReturnsPane</name>
    <message numerus="yes">
        <source>Show %n weak return(s)</source>
        <translation>
            <numerusform>Show %n weak return</numerusform>
            <numerusform>Show %n weak returns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stakeout::ui::CaseBook</name>
    <message numerus="yes">
        <source>Added %n item(s) to case %1.</source>
        <translation>
            <numerusform>Added %n item to case %1.</numerusform>
            <numerusform>Added %n items to case %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stakeout::ui::CasesPage</name>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n item</numerusform>
            <numerusform>%n items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” and its %n item(s) would be lost for good. Marks and footage are not touched.</source>
        <translation>
            <numerusform>“%1” and its %n item would be lost for good. Marks and footage are not touched.</numerusform>
            <numerusform>“%1” and its %n items would be lost for good. Marks and footage are not touched.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stakeout::ui::EvaluationCommands</name>
    <message numerus="yes">
        <source>Loaded %n true event(s).</source>
        <translation>
            <numerusform>Loaded %n true event.</numerusform>
            <numerusform>Loaded %n true events.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stakeout::ui::EvaluationPane</name>
    <message numerus="yes">
        <source>Against %n true event(s). Every return is a hit or a miss.</source>
        <translation>
            <numerusform>Against %n true event. Every return is a hit or a miss.</numerusform>
            <numerusform>Against %n true events. Every return is a hit or a miss.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Against %n moment(s) marked relevant. Unmarked returns count neither way, so recall is only of what is known.</source>
        <translation>
            <numerusform>Against %n moment marked relevant. Unmarked returns count neither way, so recall is only of what is known.</numerusform>
            <numerusform>Against %n moments marked relevant. Unmarked returns count neither way, so recall is only of what is known.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stakeout::widgets::TrackCorrector</name>
    <message numerus="yes">
        <source>%n key frame(s). Draw it again wherever it turns, and at its end.</source>
        <translation>
            <numerusform>%n key frame. Draw it again wherever it turns, and at its end.</numerusform>
            <numerusform>%n key frames. Draw it again wherever it turns, and at its end.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stakeout::ui::ChangesPane</name>
    <message numerus="yes">
        <source>%Ln change(s) in %1</source>
        <translation>
            <numerusform>%Ln change in %1</numerusform>
            <numerusform>%Ln changes in %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stakeout::ui::ChangeList</name>
    <message numerus="yes">
        <source>%n person(s) nearby</source>
        <translation>
            <numerusform>%n person nearby</numerusform>
            <numerusform>%n people nearby</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stakeout::ui::FootageIntake</name>
    <message numerus="yes">
        <source>Find and track what moves in %n file(s).</source>
        <translation>
            <numerusform>Find and track what moves in %n file.</numerusform>
            <numerusform>Find and track what moves in %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ingest %n file(s)</source>
        <translation>
            <numerusform>Ingest %n file</numerusform>
            <numerusform>Ingest %n files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stakeout::ui::MainWindow</name>
    <message numerus="yes">
        <source>%n camera(s)</source>
        <translation>
            <numerusform>%n camera</numerusform>
            <numerusform>%n cameras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n video(s)</source>
        <translation>
            <numerusform>%n video</numerusform>
            <numerusform>%n videos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stakeout::ui::QueryKeeper</name>
    <message numerus="yes">
        <source>“%1” has %n mark(s). Move them to “%2”, or leave them and start afresh?</source>
        <translation>
            <numerusform>“%1” has %n mark. Move it to “%2”, or leave it and start afresh?</numerusform>
            <numerusform>“%1” has %n marks. Move them to “%2”, or leave them and start afresh?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stakeout::Text</name>
    <message numerus="yes">
        <source>%n event(s) lie in videos that the archive lacks, and count as missed.</source>
        <translation>
            <numerusform>%n event lies in a video that the archive lacks, and counts as missed.</numerusform>
            <numerusform>%n events lie in videos that the archive lacks, and count as missed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>  People disagree in %n case(s), which count for nothing.</source>
        <translation>
            <numerusform>  People disagree in %n case, which counts for nothing.</numerusform>
            <numerusform>  People disagree in %n cases, which count for nothing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln video(s).</source>
        <translation>
            <numerusform>Removed %Ln video.</numerusform>
            <numerusform>Removed %Ln videos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) in %1 hours of footage.</source>
        <translation>
            <numerusform>%Ln change in %1 hours of footage.</numerusform>
            <numerusform>%Ln changes in %1 hours of footage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln correction(s).</source>
        <translation>
            <numerusform>%Ln correction.</numerusform>
            <numerusform>%Ln corrections.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln correction(s) of “%1” fit none of its new tracks, which may not need them. They are kept.</source>
        <translation>
            <numerusform>%Ln correction of “%1” fits none of its new tracks, which may not need it. It is kept.</numerusform>
            <numerusform>%Ln corrections of “%1” fit none of its new tracks, which may not need them. They are kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not searched: %Ln video(s) that were imported, or ingested by an earlier release.</source>
        <translation>
            <numerusform>Not searched: %Ln video that was imported, or ingested by an earlier release.</numerusform>
            <numerusform>Not searched: %Ln videos that were imported, or ingested by an earlier release.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not searched: %Ln video(s) with no footage at hand.</source>
        <translation>
            <numerusform>Not searched: %Ln video with no footage at hand.</numerusform>
            <numerusform>Not searched: %Ln videos with no footage at hand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln correction(s) would go too.</source>
        <translation>
            <numerusform>%Ln correction would go too.</numerusform>
            <numerusform>%Ln corrections would go too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n return(s) from %1 hours of footage, in %2 ms.</source>
        <translation>
            <numerusform>%n return from %1 hours of footage, in %2 ms.</numerusform>
            <numerusform>%n returns from %1 hours of footage, in %2 ms.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stretches read, under %n threshold(s)</source>
        <translation>
            <numerusform>Stretches read, under %n threshold</numerusform>
            <numerusform>Stretches read, under %n thresholds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln video(s). Tracklets: %L1. Boxes: %L2.</source>
        <translation>
            <numerusform>Imported %Ln video. Tracklets: %L1. Boxes: %L2.</numerusform>
            <numerusform>Imported %Ln videos. Tracklets: %L1. Boxes: %L2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The archive already had %Ln video(s).</source>
        <translation>
            <numerusform>The archive already had %Ln video.</numerusform>
            <numerusform>The archive already had %Ln videos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln video(s)</source>
        <translation>
            <numerusform>%Ln video</numerusform>
            <numerusform>%Ln videos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s).</source>
        <translation>
            <numerusform>%Ln case.</numerusform>
            <numerusform>%Ln cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) of cases would go too.</source>
        <translation>
            <numerusform>%Ln item of a case would go too.</numerusform>
            <numerusform>%Ln items of cases would go too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mark(s) would be lost for good. The footage is not touched.</source>
        <translation>
            <numerusform>%Ln mark would be lost for good. The footage is not touched.</numerusform>
            <numerusform>%Ln marks would be lost for good. The footage is not touched.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stakeout::ui::VideosTab</name>
    <message numerus="yes">
        <source>Move %n video(s) to a camera.</source>
        <translation>
            <numerusform>Move %n video to a camera.</numerusform>
            <numerusform>Move %n videos to a camera.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stakeout::ui::TrailPane</name>
    <message numerus="yes">
        <source>%n sighting(s)</source>
        <translation>
            <numerusform>%n sighting</numerusform>
            <numerusform>%n sightings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n camera(s)</source>
        <translation>
            <numerusform>%n camera</numerusform>
            <numerusform>%n cameras</numerusform>
        </translation>
    </message>
</context>
</TS>
