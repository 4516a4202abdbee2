"""cuDNN 8 had each library in two halves, with a check for each."""

from cudnn_emu.cudnn.common.version_checks import (
    cudnnAdvVersionCheck,
    cudnnCnnVersionCheck,
    cudnnOpsVersionCheck,
)
from cudnn_emu.device.libraries import cudnn_adv, cudnn_cnn, cudnn_ops

cudnnOpsInferVersionCheck = cudnn_ops.alias("cudnnOpsInferVersionCheck", cudnnOpsVersionCheck)
cudnnOpsTrainVersionCheck = cudnn_ops.alias("cudnnOpsTrainVersionCheck", cudnnOpsVersionCheck)
cudnnCnnInferVersionCheck = cudnn_cnn.alias("cudnnCnnInferVersionCheck", cudnnCnnVersionCheck)
cudnnCnnTrainVersionCheck = cudnn_cnn.alias("cudnnCnnTrainVersionCheck", cudnnCnnVersionCheck)
cudnnAdvInferVersionCheck = cudnn_adv.alias("cudnnAdvInferVersionCheck", cudnnAdvVersionCheck)
cudnnAdvTrainVersionCheck = cudnn_adv.alias("cudnnAdvTrainVersionCheck", cudnnAdvVersionCheck)
