"""cuDNN 8 had each library in two halves, with a check for each."""

from cudnn_emu.libraries import cudnn_adv, cudnn_cnn, cudnn_ops
from cudnn_emu.sublibraries import cudnnAdvVersionCheck, cudnnCnnVersionCheck, cudnnOpsVersionCheck

cudnnOpsInferVersionCheck = cudnn_ops.alias("cudnnOpsInferVersionCheck", cudnnOpsVersionCheck)
cudnnOpsTrainVersionCheck = cudnn_ops.alias("cudnnOpsTrainVersionCheck", cudnnOpsVersionCheck)
cudnnCnnInferVersionCheck = cudnn_cnn.alias("cudnnCnnInferVersionCheck", cudnnCnnVersionCheck)
cudnnCnnTrainVersionCheck = cudnn_cnn.alias("cudnnCnnTrainVersionCheck", cudnnCnnVersionCheck)
cudnnAdvInferVersionCheck = cudnn_adv.alias("cudnnAdvInferVersionCheck", cudnnAdvVersionCheck)
cudnnAdvTrainVersionCheck = cudnn_adv.alias("cudnnAdvTrainVersionCheck", cudnnAdvVersionCheck)
