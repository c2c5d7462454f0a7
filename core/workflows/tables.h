#pragma once

#include "scene/volume.h"
#include "workflows/import.h"

namespace stakeout::workflows {

struct TablesOptions {
    /// Archives, track files or folders of them. `tracked` is a tracker's output for the same videos; where it is
    /// empty, a tracker's faults are simulated on the annotated boxes.
    QString annotated;
    QString tracked;
    /// An events.csv. Empty for the events that came with the annotated boxes.
    QString truth;
    /// Empty for every activity that has both true events and a template.
    QStringList activities;
    OverlapRule rule = OverlapRule::Tenth;
    ImportOptions import;
};

struct MethodTable {
    struct Row {
        QString activity;
        int events = 0;
        /// The area under the precision-recall curve, from 0 to 100, for each method.
        std::vector<double> areas;
    };

    QString title;
    QStringList methods;
    std::vector<Row> rows;

    Row mean() const;
};

/// Tables I and II of the activity-graph paper: every method on annotated boxes, and with the ablations on tracked
/// ones.
std::vector<MethodTable> paperTables(const TablesOptions& options, const Progress& progress = {});

} // namespace stakeout::workflows
